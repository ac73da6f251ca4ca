seed: 5ccc47efe835eec5
