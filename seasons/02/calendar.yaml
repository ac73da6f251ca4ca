- {id: preseason, date: '2026-03-28', deadline: '2026-03-27 20:00'}
- id: league-01
  date: 2026-04-04 18:00
  deadline: 2026-04-03 20:00
  matches:
  - [hummelfurt, dachsgruen]
  - [gruetzwalde, muemmelstedt]
  - [brummbach, funkelsee]
  - [lurchingen, amselwinkel]
  - [eulenspitz, kiebitzmoor]
- id: league-02
  date: 2026-04-11 18:00
  deadline: 2026-04-10 20:00
  matches:
  - [muemmelstedt, kiebitzmoor]
  - [dachsgruen, brummbach]
  - [amselwinkel, gruetzwalde]
  - [funkelsee, lurchingen]
  - [hummelfurt, eulenspitz]
- id: league-03
  date: 2026-04-18 18:00
  deadline: 2026-04-17 20:00
  matches:
  - [brummbach, hummelfurt]
  - [kiebitzmoor, amselwinkel]
  - [lurchingen, dachsgruen]
  - [gruetzwalde, funkelsee]
  - [eulenspitz, muemmelstedt]
- id: league-04
  date: 2026-04-25 18:00
  deadline: 2026-04-24 20:00
  matches:
  - [amselwinkel, muemmelstedt]
  - [hummelfurt, lurchingen]
  - [funkelsee, kiebitzmoor]
  - [dachsgruen, gruetzwalde]
  - [brummbach, eulenspitz]
- {id: cup-1, date: '2026-04-28 18:00', deadline: '2026-04-27 20:00'}
- id: league-05
  date: 2026-05-02 18:00
  deadline: 2026-05-01 20:00
  matches:
  - [lurchingen, brummbach]
  - [muemmelstedt, funkelsee]
  - [gruetzwalde, hummelfurt]
  - [kiebitzmoor, dachsgruen]
  - [eulenspitz, amselwinkel]
- id: league-06
  date: 2026-05-09 18:00
  deadline: 2026-05-08 20:00
  matches:
  - [funkelsee, amselwinkel]
  - [brummbach, gruetzwalde]
  - [dachsgruen, muemmelstedt]
  - [hummelfurt, kiebitzmoor]
  - [lurchingen, eulenspitz]
- id: league-07
  date: 2026-05-16 18:00
  deadline: 2026-05-15 20:00
  matches:
  - [gruetzwalde, lurchingen]
  - [amselwinkel, dachsgruen]
  - [kiebitzmoor, brummbach]
  - [muemmelstedt, hummelfurt]
  - [eulenspitz, funkelsee]
- id: league-08
  date: 2026-05-23 18:00
  deadline: 2026-05-22 20:00
  matches:
  - [dachsgruen, funkelsee]
  - [lurchingen, kiebitzmoor]
  - [hummelfurt, amselwinkel]
  - [brummbach, muemmelstedt]
  - [gruetzwalde, eulenspitz]
- {id: cup-2, date: '2026-05-26 18:00', deadline: '2026-05-25 20:00'}
- id: league-09
  date: 2026-05-30 18:00
  deadline: 2026-05-29 20:00
  matches:
  - [kiebitzmoor, gruetzwalde]
  - [funkelsee, hummelfurt]
  - [muemmelstedt, lurchingen]
  - [amselwinkel, brummbach]
  - [eulenspitz, dachsgruen]
- {id: winter, date: '2026-06-06', deadline: '2026-06-05 20:00'}
- id: league-10
  date: 2026-06-13 18:00
  deadline: 2026-06-12 20:00
  matches:
  - [kiebitzmoor, muemmelstedt]
  - [brummbach, dachsgruen]
  - [gruetzwalde, amselwinkel]
  - [lurchingen, funkelsee]
  - [eulenspitz, hummelfurt]
- id: league-11
  date: 2026-06-20 18:00
  deadline: 2026-06-19 20:00
  matches:
  - [hummelfurt, brummbach]
  - [amselwinkel, kiebitzmoor]
  - [dachsgruen, lurchingen]
  - [funkelsee, gruetzwalde]
  - [muemmelstedt, eulenspitz]
- id: league-12
  date: 2026-06-27 18:00
  deadline: 2026-06-26 20:00
  matches:
  - [muemmelstedt, amselwinkel]
  - [lurchingen, hummelfurt]
  - [kiebitzmoor, funkelsee]
  - [gruetzwalde, dachsgruen]
  - [eulenspitz, brummbach]
- {id: cup-3, date: '2026-06-30 18:00', deadline: '2026-06-29 20:00'}
- id: league-13
  date: 2026-07-04 18:00
  deadline: 2026-07-03 20:00
  matches:
  - [brummbach, lurchingen]
  - [funkelsee, muemmelstedt]
  - [hummelfurt, gruetzwalde]
  - [dachsgruen, kiebitzmoor]
  - [amselwinkel, eulenspitz]
- id: league-14
  date: 2026-07-11 18:00
  deadline: 2026-07-10 20:00
  matches:
  - [amselwinkel, funkelsee]
  - [gruetzwalde, brummbach]
  - [muemmelstedt, dachsgruen]
  - [kiebitzmoor, hummelfurt]
  - [eulenspitz, lurchingen]
- id: league-15
  date: 2026-07-18 18:00
  deadline: 2026-07-17 20:00
  matches:
  - [lurchingen, gruetzwalde]
  - [dachsgruen, amselwinkel]
  - [brummbach, kiebitzmoor]
  - [hummelfurt, muemmelstedt]
  - [funkelsee, eulenspitz]
- id: league-16
  date: 2026-07-25 18:00
  deadline: 2026-07-24 20:00
  matches:
  - [funkelsee, dachsgruen]
  - [kiebitzmoor, lurchingen]
  - [amselwinkel, hummelfurt]
  - [muemmelstedt, brummbach]
  - [eulenspitz, gruetzwalde]
- id: league-17
  date: 2026-08-01 18:00
  deadline: 2026-07-31 20:00
  matches:
  - [gruetzwalde, kiebitzmoor]
  - [hummelfurt, funkelsee]
  - [lurchingen, muemmelstedt]
  - [brummbach, amselwinkel]
  - [dachsgruen, eulenspitz]
- {id: cup-4, date: '2026-08-04 18:00', deadline: '2026-08-03 20:00'}
- id: league-18
  date: 2026-08-08 18:00
  deadline: 2026-08-07 20:00
  matches:
  - [dachsgruen, hummelfurt]
  - [muemmelstedt, gruetzwalde]
  - [funkelsee, brummbach]
  - [amselwinkel, lurchingen]
  - [kiebitzmoor, eulenspitz]
- {id: summer, date: '2026-08-15', deadline: '2026-08-14 20:00'}
