format: 1
title: Moorland-Liga
language: de
disclosure: full
timezone: Europe/Berlin
base_url: https://example.org/moorland-liga/
gm: Moorhuhn
forum_url: https://forum.example.org/moorland-liga/
