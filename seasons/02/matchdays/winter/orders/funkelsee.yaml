deals:
- {with: brummbach, take: [12], pay: 450000}
