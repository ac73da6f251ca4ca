- {id: preseason, date: '2026-09-26', deadline: '2026-09-25 20:00'}
- id: league-01
  date: 2026-10-03 18:00
  deadline: 2026-10-02 20:00
  matches:
  - [amselwinkel, muemmelstedt]
  - [eulenspitz, lurchingen]
  - [funkelsee, kiebitzmoor]
  - [gruetzwalde, brummbach]
  - [dachsgruen, hummelfurt]
- id: league-02
  date: 2026-10-10 18:00
  deadline: 2026-10-09 20:00
  matches:
  - [lurchingen, hummelfurt]
  - [muemmelstedt, funkelsee]
  - [brummbach, eulenspitz]
  - [kiebitzmoor, gruetzwalde]
  - [amselwinkel, dachsgruen]
- id: league-03
  date: 2026-10-17 18:00
  deadline: 2026-10-16 20:00
  matches:
  - [funkelsee, amselwinkel]
  - [hummelfurt, brummbach]
  - [gruetzwalde, muemmelstedt]
  - [eulenspitz, kiebitzmoor]
  - [dachsgruen, lurchingen]
- id: league-04
  date: 2026-10-24 18:00
  deadline: 2026-10-23 20:00
  matches:
  - [brummbach, lurchingen]
  - [amselwinkel, gruetzwalde]
  - [kiebitzmoor, hummelfurt]
  - [muemmelstedt, eulenspitz]
  - [funkelsee, dachsgruen]
- {id: cup-1, date: '2026-10-27 18:00', deadline: '2026-10-26 20:00'}
- id: league-05
  date: 2026-10-31 18:00
  deadline: 2026-10-30 20:00
  matches:
  - [gruetzwalde, funkelsee]
  - [lurchingen, kiebitzmoor]
  - [eulenspitz, amselwinkel]
  - [hummelfurt, muemmelstedt]
  - [dachsgruen, brummbach]
- id: league-06
  date: 2026-11-07 18:00
  deadline: 2026-11-06 20:00
  matches:
  - [kiebitzmoor, brummbach]
  - [funkelsee, eulenspitz]
  - [muemmelstedt, lurchingen]
  - [amselwinkel, hummelfurt]
  - [gruetzwalde, dachsgruen]
- id: league-07
  date: 2026-11-14 18:00
  deadline: 2026-11-13 20:00
  matches:
  - [eulenspitz, gruetzwalde]
  - [brummbach, muemmelstedt]
  - [hummelfurt, funkelsee]
  - [lurchingen, amselwinkel]
  - [dachsgruen, kiebitzmoor]
- id: league-08
  date: 2026-11-21 18:00
  deadline: 2026-11-20 20:00
  matches:
  - [muemmelstedt, kiebitzmoor]
  - [gruetzwalde, hummelfurt]
  - [amselwinkel, brummbach]
  - [funkelsee, lurchingen]
  - [eulenspitz, dachsgruen]
- {id: cup-2, date: '2026-11-24 18:00', deadline: '2026-11-23 20:00'}
- id: league-09
  date: 2026-11-28 18:00
  deadline: 2026-11-27 20:00
  matches:
  - [hummelfurt, eulenspitz]
  - [kiebitzmoor, amselwinkel]
  - [lurchingen, gruetzwalde]
  - [brummbach, funkelsee]
  - [dachsgruen, muemmelstedt]
- {id: winter, date: '2026-12-05', deadline: '2026-12-04 20:00'}
- id: league-10
  date: 2026-12-12 18:00
  deadline: 2026-12-11 20:00
  matches:
  - [hummelfurt, lurchingen]
  - [funkelsee, muemmelstedt]
  - [eulenspitz, brummbach]
  - [gruetzwalde, kiebitzmoor]
  - [dachsgruen, amselwinkel]
- id: league-11
  date: 2026-12-19 18:00
  deadline: 2026-12-18 20:00
  matches:
  - [amselwinkel, funkelsee]
  - [brummbach, hummelfurt]
  - [muemmelstedt, gruetzwalde]
  - [kiebitzmoor, eulenspitz]
  - [lurchingen, dachsgruen]
- id: league-12
  date: 2026-12-26 18:00
  deadline: 2026-12-25 20:00
  matches:
  - [lurchingen, brummbach]
  - [gruetzwalde, amselwinkel]
  - [hummelfurt, kiebitzmoor]
  - [eulenspitz, muemmelstedt]
  - [dachsgruen, funkelsee]
- {id: cup-3, date: '2026-12-29 18:00', deadline: '2026-12-28 20:00'}
- id: league-13
  date: 2027-01-02 18:00
  deadline: 2027-01-01 20:00
  matches:
  - [funkelsee, gruetzwalde]
  - [kiebitzmoor, lurchingen]
  - [amselwinkel, eulenspitz]
  - [muemmelstedt, hummelfurt]
  - [brummbach, dachsgruen]
- id: league-14
  date: 2027-01-09 18:00
  deadline: 2027-01-08 20:00
  matches:
  - [brummbach, kiebitzmoor]
  - [eulenspitz, funkelsee]
  - [lurchingen, muemmelstedt]
  - [hummelfurt, amselwinkel]
  - [dachsgruen, gruetzwalde]
- id: league-15
  date: 2027-01-16 18:00
  deadline: 2027-01-15 20:00
  matches:
  - [gruetzwalde, eulenspitz]
  - [muemmelstedt, brummbach]
  - [funkelsee, hummelfurt]
  - [amselwinkel, lurchingen]
  - [kiebitzmoor, dachsgruen]
- id: league-16
  date: 2027-01-23 18:00
  deadline: 2027-01-22 20:00
  matches:
  - [kiebitzmoor, muemmelstedt]
  - [hummelfurt, gruetzwalde]
  - [brummbach, amselwinkel]
  - [lurchingen, funkelsee]
  - [dachsgruen, eulenspitz]
- id: league-17
  date: 2027-01-30 18:00
  deadline: 2027-01-29 20:00
  matches:
  - [eulenspitz, hummelfurt]
  - [amselwinkel, kiebitzmoor]
  - [gruetzwalde, lurchingen]
  - [funkelsee, brummbach]
  - [muemmelstedt, dachsgruen]
- {id: cup-4, date: '2027-02-02 18:00', deadline: '2027-02-01 20:00'}
- id: league-18
  date: 2027-02-06 18:00
  deadline: 2027-02-05 20:00
  matches:
  - [muemmelstedt, amselwinkel]
  - [lurchingen, eulenspitz]
  - [kiebitzmoor, funkelsee]
  - [brummbach, gruetzwalde]
  - [hummelfurt, dachsgruen]
- {id: summer, date: '2027-02-13', deadline: '2027-02-12 20:00'}
