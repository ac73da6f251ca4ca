"""`make bench`: the build beside Hugo, and how the commands scale with a league's age."""
