- {id: preseason, date: '2025-10-04', deadline: '2025-10-03 20:00'}
- id: league-01
  date: 2025-10-11 18:00
  deadline: 2025-10-10 20:00
  matches:
  - [lurchingen, brummbach]
  - [amselwinkel, eulenspitz]
  - [funkelsee, gruetzwalde]
  - [muemmelstedt, kiebitzmoor]
  - [hummelfurt, dachsgruen]
- id: league-02
  date: 2025-10-18 18:00
  deadline: 2025-10-17 20:00
  matches:
  - [eulenspitz, dachsgruen]
  - [brummbach, funkelsee]
  - [kiebitzmoor, amselwinkel]
  - [gruetzwalde, muemmelstedt]
  - [lurchingen, hummelfurt]
- id: league-03
  date: 2025-10-25 18:00
  deadline: 2025-10-24 20:00
  matches:
  - [funkelsee, lurchingen]
  - [dachsgruen, kiebitzmoor]
  - [muemmelstedt, brummbach]
  - [amselwinkel, gruetzwalde]
  - [hummelfurt, eulenspitz]
- id: league-04
  date: 2025-11-01 18:00
  deadline: 2025-10-31 20:00
  matches:
  - [kiebitzmoor, eulenspitz]
  - [lurchingen, muemmelstedt]
  - [gruetzwalde, dachsgruen]
  - [brummbach, amselwinkel]
  - [funkelsee, hummelfurt]
- {id: cup-1, date: '2025-11-04 18:00', deadline: '2025-11-03 20:00'}
- id: league-05
  date: 2025-11-08 18:00
  deadline: 2025-11-07 20:00
  matches:
  - [muemmelstedt, funkelsee]
  - [eulenspitz, gruetzwalde]
  - [amselwinkel, lurchingen]
  - [dachsgruen, brummbach]
  - [hummelfurt, kiebitzmoor]
- id: league-06
  date: 2025-11-15 18:00
  deadline: 2025-11-14 20:00
  matches:
  - [gruetzwalde, kiebitzmoor]
  - [funkelsee, amselwinkel]
  - [brummbach, eulenspitz]
  - [lurchingen, dachsgruen]
  - [muemmelstedt, hummelfurt]
- id: league-07
  date: 2025-11-22 18:00
  deadline: 2025-11-21 20:00
  matches:
  - [amselwinkel, muemmelstedt]
  - [kiebitzmoor, brummbach]
  - [dachsgruen, funkelsee]
  - [eulenspitz, lurchingen]
  - [hummelfurt, gruetzwalde]
- id: league-08
  date: 2025-11-29 18:00
  deadline: 2025-11-28 20:00
  matches:
  - [brummbach, gruetzwalde]
  - [muemmelstedt, dachsgruen]
  - [lurchingen, kiebitzmoor]
  - [funkelsee, eulenspitz]
  - [amselwinkel, hummelfurt]
- {id: cup-2, date: '2025-12-02 18:00', deadline: '2025-12-01 20:00'}
- id: league-09
  date: 2025-12-06 18:00
  deadline: 2025-12-05 20:00
  matches:
  - [dachsgruen, amselwinkel]
  - [gruetzwalde, lurchingen]
  - [eulenspitz, muemmelstedt]
  - [kiebitzmoor, funkelsee]
  - [hummelfurt, brummbach]
- {id: winter, date: '2025-12-13', deadline: '2025-12-12 20:00'}
- id: league-10
  date: 2025-12-20 18:00
  deadline: 2025-12-19 20:00
  matches:
  - [dachsgruen, eulenspitz]
  - [funkelsee, brummbach]
  - [amselwinkel, kiebitzmoor]
  - [muemmelstedt, gruetzwalde]
  - [hummelfurt, lurchingen]
- id: league-11
  date: 2025-12-27 18:00
  deadline: 2025-12-26 20:00
  matches:
  - [lurchingen, funkelsee]
  - [kiebitzmoor, dachsgruen]
  - [brummbach, muemmelstedt]
  - [gruetzwalde, amselwinkel]
  - [eulenspitz, hummelfurt]
- id: league-12
  date: 2026-01-03 18:00
  deadline: 2026-01-02 20:00
  matches:
  - [eulenspitz, kiebitzmoor]
  - [muemmelstedt, lurchingen]
  - [dachsgruen, gruetzwalde]
  - [amselwinkel, brummbach]
  - [hummelfurt, funkelsee]
- {id: cup-3, date: '2026-01-06 18:00', deadline: '2026-01-05 20:00'}
- id: league-13
  date: 2026-01-10 18:00
  deadline: 2026-01-09 20:00
  matches:
  - [funkelsee, muemmelstedt]
  - [gruetzwalde, eulenspitz]
  - [lurchingen, amselwinkel]
  - [brummbach, dachsgruen]
  - [kiebitzmoor, hummelfurt]
- id: league-14
  date: 2026-01-17 18:00
  deadline: 2026-01-16 20:00
  matches:
  - [kiebitzmoor, gruetzwalde]
  - [amselwinkel, funkelsee]
  - [eulenspitz, brummbach]
  - [dachsgruen, lurchingen]
  - [hummelfurt, muemmelstedt]
- id: league-15
  date: 2026-01-24 18:00
  deadline: 2026-01-23 20:00
  matches:
  - [muemmelstedt, amselwinkel]
  - [brummbach, kiebitzmoor]
  - [funkelsee, dachsgruen]
  - [lurchingen, eulenspitz]
  - [gruetzwalde, hummelfurt]
- id: league-16
  date: 2026-01-31 18:00
  deadline: 2026-01-30 20:00
  matches:
  - [gruetzwalde, brummbach]
  - [dachsgruen, muemmelstedt]
  - [kiebitzmoor, lurchingen]
  - [eulenspitz, funkelsee]
  - [hummelfurt, amselwinkel]
- id: league-17
  date: 2026-02-07 18:00
  deadline: 2026-02-06 20:00
  matches:
  - [amselwinkel, dachsgruen]
  - [lurchingen, gruetzwalde]
  - [muemmelstedt, eulenspitz]
  - [funkelsee, kiebitzmoor]
  - [brummbach, hummelfurt]
- {id: cup-4, date: '2026-02-10 18:00', deadline: '2026-02-09 20:00'}
- id: league-18
  date: 2026-02-14 18:00
  deadline: 2026-02-13 20:00
  matches:
  - [brummbach, lurchingen]
  - [eulenspitz, amselwinkel]
  - [gruetzwalde, funkelsee]
  - [kiebitzmoor, muemmelstedt]
  - [dachsgruen, hummelfurt]
- {id: summer, date: '2026-02-21', deadline: '2026-02-20 20:00'}
