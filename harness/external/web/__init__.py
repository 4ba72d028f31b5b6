"""The HTTP calls of a Python backend that don't come to our own address, such as a tool's."""
