deals:
- {with: funkelsee, give: [12], receive: 450000}
