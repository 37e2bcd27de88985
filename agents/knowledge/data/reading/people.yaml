# Who a gift can be for. `en` and `es` are the names shown; `female`, `male` and `either` are the
# words people use, by the gender that they give away. Plurals and accents are matched for you.
relationships:
  mother: {es: madre, female: "mother, mom, mum, mommy, mummy, mama, momma, mam, mammy, ma, amma, madre, mami, mamita, mamacita, mi vieja, mi viejita, mi ama, jefecita"}
  father: {es: padre, male: "father, dad, daddy, papa, my pop, my pops, pops, my old man, padre, papi, papito, mi viejo, mi viejito, mi apa"}
  parents: {es: padres, either: "parents, my folks, mom and dad, mum and dad, padres, mis papas, mis viejos"}
  sister: {es: hermana, female: "sister, sis, half sister, hermana, hermanita, melliza, gemela"}
  brother: {es: hermano, male: "brother, bro, half brother, hermano, hermanito, carnal, mellizo, gemelo"}
  sibling: {es: hermano o hermana, either: "sibling, my twin"}
  daughter: {es: hija, female: "daughter, my little girl, our girl, my baby girl, our little girl, hija, hijita, mi nina, mi nena, mi chamaca, mi chiquita, mi princesa, mi princesita, my little princess, our little princess, our princess"}
  son: {es: hijo, male: "son, my little boy, my boy, our boy, my lad, my baby boy, our little boy, hijo, hijito, mi nino, mi nene, mi chaval, mi chamaco, mi chiquito, mi pibe"}
  child: {es: hijo o hija, either: "my kid, my child, my children, our kid, my kiddo, my toddler, my teenager, my teen, my baby, my little one, my youngest, my eldest, my twins, mis ninos, hijos, mi peque, mis peques, mi bebe"}
  wife: {es: esposa, female: "wife, wifey, missus, esposa, mi mujer, mi senora, parienta"}
  husband: {es: marido, male: "husband, hubby, hubs, dh, marido, esposo"}
  girlfriend: {es: novia, female: "girlfriend, gf, girl friend, novia, polola, mi chica, mi enamorada, mi morra"}
  boyfriend: {es: novio, male: "boyfriend, bf, boy friend, my man, novio, pololo, mi chico, mi enamorado"}
  partner: {es: pareja, either: "partner, spouse, significant other, other half, better half, sweetheart, pareja, conyuge, media naranja"}
  fiance: {en: fiancé, es: prometido o prometida, either: fiance, female: "fiancee, prometida", male: mi prometido}
  ex: {es: ex, either: "my ex, mi ex, expareja", female: "ex wife, ex girlfriend, exmujer, exnovia", male: "ex husband, ex boyfriend, exmarido, exnovio"}
  date: {es: cita, either: "my crush, my date, mi crush, mi ligue"}
  grandmother: {es: abuela, female: "grandmother, grandma, granny, gran, nan, nana, nanna, grandmom, grandmum, gramma, nonna, oma, meemaw, abuela, abuelita, yaya, abue, bisabuela"}
  grandfather: {es: abuelo, male: "grandfather, grandpa, granddad, grandad, gramps, grampa, nonno, opa, papaw, abuelo, abuelito, yayo, bisabuelo"}
  grandparents: {es: abuelos, either: "grandparents, grandparent, grandma and grandpa, abuelos, abuelitos"}
  granddaughter: {es: nieta, female: "granddaughter, grand daughter, nieta, nietita, bisnieta"}
  grandson: {es: nieto, male: "grandson, grand son, nieto, nietito, bisnieto"}
  grandchild: {es: nieto o nieta, either: "grandchild, grandchildren, grandkid, grandbaby, nietos"}
  aunt: {es: tía, female: "aunt, auntie, aunty, tia, tita, tia abuela"}
  uncle: {es: tío, male: "uncle, tio, tio abuelo"}
  niece: {es: sobrina, female: "niece, grandniece, sobrina, sobrinita, la sobri"}
  nephew: {es: sobrino, male: "nephew, grandnephew, sobrino, sobrinito"}
  cousin: {es: primo o prima, either: cousin, female: "prima, primita", male: "primo, primito"}
  mother-in-law: {es: suegra, female: "mother in law, mom in law, mum in law, mil, suegra"}
  father-in-law: {es: suegro, male: "father in law, dad in law, fil, suegro"}
  in-laws: {es: suegros, either: "in laws, inlaws, parents in law, suegros"}
  sister-in-law: {es: cuñada, female: "sister in law, sis in law, sil, cunada"}
  brother-in-law: {es: cuñado, male: "brother in law, bro in law, bil, cunado"}
  daughter-in-law: {es: nuera, female: "daughter in law, dil, nuera"}
  son-in-law: {es: yerno, male: "son in law, yerno"}
  stepmother: {es: madrastra, female: "stepmother, stepmom, stepmum, step mother, step mom, step mum, madrastra"}
  stepfather: {es: padrastro, male: "stepfather, stepdad, step father, step dad, padrastro"}
  stepdaughter: {es: hijastra, female: "stepdaughter, step daughter, hijastra"}
  stepson: {es: hijastro, male: "stepson, step son, hijastro"}
  stepsister: {es: hermanastra, female: "stepsister, step sister, hermanastra"}
  stepbrother: {es: hermanastro, male: "stepbrother, step brother, hermanastro"}
  godmother: {es: madrina, female: "godmother, madrina"}
  godfather: {es: padrino, male: "my godfather, padrino"}
  goddaughter: {es: ahijada, female: "goddaughter, god daughter, ahijada"}
  godson: {es: ahijado, male: "godson, god son, ahijado"}
  friend:
    es: amigo o amiga
    either: "friend, bestie, bff, buddy, pal, my mate, a mate, mate of mine, pen pal, mate's, best mate, old mate, penpal, amistad"
    female: "amiga, amiguita, comadre, bridesmaid, maid of honor, maid of honour"
    male: "amigo, amiguito, compadre, mi cuate, mi pana, parcero, best man, groomsman, groomsmen"
  coworker:
    es: colega
    either: "coworker, co worker, colleague, workmate, work mate, work friend, friend from work, friend at work, officemate, someone at work, someone from work, person at work, intern, colega, alguien del trabajo, alguien de la oficina"
    female: "woman at work, lady at work, girl at work, work wife, companera, amiga del trabajo, chica del trabajo, becaria"
    male: "guy at work, guy from work, man at work, bloke at work, work husband, companero, compi, amigo del trabajo, chico del trabajo, becario"
  boss: {es: jefe o jefa, either: "boss, my manager, our manager, line manager, supervisor, team lead, mi gerente", female: "jefa, supervisora", male: jefe}
  employee: {es: empleado o empleada, either: "employee, my assistant, my staff, for my team, my secretary, direct report, mi asistente", female: "empleada, mi secretaria", male: empleado}
  client: {es: cliente, either: "client, customer, business partner, cliente, mi socio", female: "clienta, mi socia"}
  teacher: {es: docente, either: "teacher, professor, tutor, instructor, profe, docente", female: "profesora, maestra, tutora, la miss, la seno", male: "profesor, maestro"}
  coach: {es: entrenador o entrenadora, either: "coach, personal trainer", female: entrenadora, male: entrenador}
  student: {es: alumno o alumna, either: "my student, my pupil", female: mi alumna, male: mi alumno}
  mentor: {es: mentor o mentora, either: "mentor, advisor, adviser", female: mentora}
  classmate: {es: colega de clase, either: "classmate, schoolmate", female: "companera de clase, companera del cole, companerita", male: "companero de clase, companero del cole, companerito"}
  teammate: {es: colega de equipo, either: "teammate, team mate", female: companera de equipo, male: companero de equipo}
  roommate: {es: colega de piso, either: "roommate, room mate, roomie, flatmate, housemate, compi de piso", female: "companera de piso, companera de cuarto, companera de depa", male: "companero de piso, companero de cuarto, companero de depa"}
  neighbor: {es: vecino o vecina, either: "neighbor, neighbour, vecinos", female: "vecina, lady next door, woman next door, girl next door", male: "vecino, man next door, guy next door, boy next door"}
  host: {es: anfitrión o anfitriona, either: "my host, our host, the host, a host, party host, dinner host, host gift, host family", female: "hostess, anfitriona", male: anfitrion}
  babysitter: {es: canguro, either: "babysitter, nanny, au pair, childminder", female: "ninera, la canguro"}
  caregiver: {es: cuidador o cuidadora, either: "caregiver, carer", female: cuidadora, male: cuidador}
  doctor: {es: médico o médica, either: "my doctor, our doctor, my dentist, my therapist, my midwife, mi dentista", female: mi doctora, male: "mi medico, mi doctor"}
  hairdresser: {es: peluquero o peluquera, either: "my hairdresser, my barber, my stylist", female: mi peluquera, male: mi peluquero}
  mail carrier: {es: cartero o cartera, either: "mail carrier, postie", male: "mailman, postman, cartero"}
  landlord: {es: casero o casera, either: landlord, female: "landlady, mi casera", male: mi casero}
  myself: {es: yo, either: "for myself, treat myself, buy myself, para mi mismo, para mi misma, regalarme, autorregalo"}

# People named without saying what they are to the giver.
strangers:
  female: "woman, women, lady, girl, baby girl, little girl, gal, bride, new mom, new mum, mujer, senora, chica, nina, nena, muchacha, chava, quinceanera"
  male: "man, men, guy, boy, baby boy, little boy, bloke, gentleman, lad, dude, groom, new dad, hombre, senor, chico, nino, nene, muchacho, chaval, chavo"
  either: "kid, child, children, baby, toddler, teen, teenager, newborn, couple, someone, somebody, person, peque, ninos, un bebe, una bebe, el bebe, la bebe, adolescente, alguien, persona, una pareja"

# "My wife's mother" is a mother-in-law: [whose, who, what they are to the giver].
through:
  - ["wife, husband, partner, fiance, girlfriend, boyfriend", mother, mother-in-law]
  - ["wife, husband, partner, fiance, girlfriend, boyfriend", father, father-in-law]
  - ["wife, husband, partner, fiance, girlfriend, boyfriend", parents, in-laws]
  - ["wife, husband, partner, fiance, girlfriend, boyfriend", sister, sister-in-law]
  - ["wife, husband, partner, fiance, girlfriend, boyfriend", brother, brother-in-law]
  - ["sister, brother, sibling, sister-in-law, brother-in-law", son, nephew]
  - ["sister, brother, sibling, sister-in-law, brother-in-law", daughter, niece]
  - ["sister, brother", wife, sister-in-law]
  - ["sister, brother", husband, brother-in-law]
  - ["son, daughter", son, grandson]
  - ["son, daughter", daughter, granddaughter]
  - ["son, daughter", wife, daughter-in-law]
  - ["son, daughter", husband, son-in-law]
  - ["mother, father", mother, grandmother]
  - ["mother, father", father, grandfather]
  - ["mother, father", sister, aunt]
  - ["mother, father", brother, uncle]
  - ["mother", husband, stepfather]
  - ["father", wife, stepmother]
# These are the same to the giver whoever's they are: "my son's teacher".
anyones: "teacher, coach, babysitter, caregiver, boss, neighbor, coworker, classmate, grandmother, grandfather, cousin, aunt, uncle, niece, nephew"
# Those who may be small children.
young: "daughter, son, child, granddaughter, grandson, grandchild, niece, nephew, cousin, goddaughter, godson, stepdaughter, stepson, classmate"
# What tells the relationship where nobody is named by it. Patterns are written as in cues.yaml.
implied:
  child: (my|our) \d+ (years?|months?) old(?= <end>| 's| \w+s\b| who| and| she| he), (my|our) \d+ (yo|kids|children)
  classmate: (in|from) (my|his|her)( \w+ 's)? class, de (la|su|mi) clase
  coworker: (office|work) (thing|gift|swap|party|do|exchange|draw|raffle), (from|at) (work|the office|my office)(?= <end>| who| is), i work with, (on|in|from) (my|our) (team|department|office), (from|in) (accounting|accounts|hr|marketing|sales|finance|payroll), del (trabajo|curro), de (la|mi) oficina
  neighbor: next door, de al lado
  hairdresser: (cuts|does) my hair
# An age below these is someone else's, or no age at all.
youngest:
  30: "grandmother, grandfather, grandparents, mother-in-law, father-in-law, in-laws"
  18: "mother, father, parents, stepmother, stepfather, wife, husband, fiance, daughter-in-law, son-in-law, godmother, godfather, boss, client, teacher, mentor, caregiver, doctor, hairdresser, mail carrier, landlord"
  15: "coworker, employee, coach, roommate, host, partner, ex"
  12: "girlfriend, boyfriend, date, babysitter"
# Words that may all name one person in the course of a conversation.
alike:
  - "partner, wife, girlfriend, fiance, date"
  - "partner, husband, boyfriend, fiance, date"
  - "sibling, sister"
  - "sibling, brother"
  - "child, daughter"
  - "child, son"
  - "grandchild, granddaughter"
  - "grandchild, grandson"
