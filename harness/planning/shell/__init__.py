"""Reading shell commands, for the recon guard, the tracker and the goal's rules."""
