# Keeps this folder out of the repository's workspace.
packages: []
