"""What the GM does, and the computer managers."""
