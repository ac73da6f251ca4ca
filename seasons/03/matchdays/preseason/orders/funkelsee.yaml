talents:
- {}
