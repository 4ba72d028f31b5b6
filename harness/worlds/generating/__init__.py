"""New worlds and goal scenarios from a seed. A change to what a seed gives is a break for users."""
