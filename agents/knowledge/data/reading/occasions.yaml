# `when` is an iCalendar yearly rule, with `elsewhere` for the countries that keep another day.
# `holiday` names a movable feast by country and title in the holidays library.
birthday: {es: cumpleaños, words: "birthday, bday, b day, is turning, turns, turning, sweet 16, cumpleanos, cumple, cumplir, cumplira"}
anniversary: {es: aniversario, words: "anniversary, wedding anniversary, aniversario, aniversario de boda, bodas de oro, bodas de plata"}
wedding: {es: boda, words: "wedding, getting married, bridal shower, newlyweds, boda, se casa, casamiento"}
engagement: {es: compromiso, words: "engagement, got engaged, pedida"}
graduation: {es: graduación, words: "graduation, graduating, graduates, graduated, graduacion, se gradua, se graduo, se recibe"}
retirement: {es: jubilación, words: "retirement, retiring, retires, just retired, jubilacion, se jubila, jubilarse"}
housewarming: {es: casa nueva, words: "housewarming, house warming, new home, new house, new apartment, new flat, first apartment, just moved, casa nueva, piso nuevo, nueva casa, estrena casa, estrena piso, se muda, mudanza"}
new baby: {es: nacimiento, words: "baby shower, new baby, had a baby, having a baby, new mom, new mum, new dad, new parents, gave birth, nacimiento, dar a luz, tener un bebe, mama primeriza"}
baptism: {es: bautizo, words: "baptism, christening, bautizo, bautismo"}
communion: {es: comunión, words: "communion, comunion"}
bar mitzvah: {en: bar or bat mitzvah, es: bar o bat mitzvá, words: "bar mitzvah, bat mitzvah"}
quinceanera: {en: quinceañera, es: quince años, words: "quinceanera, fiesta de 15, xv anos"}
thank you: {es: agradecimiento, words: "thank you gift, thank you present, thank you for my, a thank you, to thank, say thanks, say thank you, appreciation, agradecimiento, agradecer, agradecerle, dar las gracias, darle las gracias"}
get well: {es: recuperación, words: "get well, in hospital, in the hospital, recovering from, en el hospital, convaleciente, recuperandose"}
farewell: {es: despedida, words: "farewell, leaving gift, leaving present, going away, moving away, is leaving, despedida"}
new job: {es: nuevo trabajo, words: "new job, promotion, got promoted, nuevo trabajo, ascenso"}
sympathy: {es: pésame, words: "sympathy, condolence, bereavement, pesame"}
apology: {es: disculpa, words: "apology, say sorry, apologize, apologise, pedir perdon, pedirle perdon"}
secret santa: {en: Secret Santa, es: amigo invisible, words: "secret santa, kris kringle, white elephant, gift exchange, yankee swap, grab bag, amigo invisible, amiga invisible, amigo secreto, amiga secreta, intercambio"}
christmas: {en: Christmas, es: Navidad, words: "christmas, xmas, x mas, chrimbo, stocking stuffer, stocking filler, navidad, navidades, navideno, papa noel", when: "BYMONTH=12;BYMONTHDAY=25"}
christmas eve: {en: Christmas Eve, es: Nochebuena, words: "christmas eve, xmas eve, nochebuena", when: "BYMONTH=12;BYMONTHDAY=24"}
new year: {en: New Year, es: Año Nuevo, words: "new year, ano nuevo", when: "BYMONTH=1;BYMONTHDAY=1"}
new year's eve: {en: New Year's Eve, es: Nochevieja, words: "new year's eve, new years eve, nye, nochevieja, fin de ano", when: "BYMONTH=12;BYMONTHDAY=31"}
three kings day: {en: Three Kings' Day, es: Reyes, words: "three kings, 3 kings, epiphany, reyes, reyes magos", when: "BYMONTH=1;BYMONTHDAY=6"}
valentine's day:
  en: Valentine's Day
  es: San Valentín
  words: "valentine, valentine's day, valentines day, vday, v day, san valentin, dia de los enamorados, dia del amor, amor y amistad"
  when: "BYMONTH=2;BYMONTHDAY=14"
  elsewhere: {CO: "BYMONTH=9;BYDAY=3SA", BR: "BYMONTH=6;BYMONTHDAY=12"}
easter: {en: Easter, es: Pascua, words: "easter, pascua", when: "BYEASTER=0"}
mother's day:
  en: Mother's Day
  es: Día de la Madre
  words: "mother's day, mothers day, mothers' day, mothering sunday, dia de la madre, dia de las madres"
  implies: mother
  when: "BYMONTH=5;BYDAY=2SU"
  elsewhere:
    GB IE NG: "BYEASTER=-21"
    ES PT HU: "BYMONTH=5;BYDAY=1SU"
    MX GT SV: "BYMONTH=5;BYMONTHDAY=10"
    FR SE DO: "BYMONTH=5;BYDAY=-1SU"
    AR: "BYMONTH=10;BYDAY=3SU"
    BO: "BYMONTH=5;BYMONTHDAY=27"
    CR: "BYMONTH=8;BYMONTHDAY=15"
    NI: "BYMONTH=5;BYMONTHDAY=30"
    PA: "BYMONTH=12;BYMONTHDAY=8"
    PY: "BYMONTH=5;BYMONTHDAY=15"
    PL: "BYMONTH=5;BYMONTHDAY=26"
father's day:
  en: Father's Day
  es: Día del Padre
  words: "father's day, fathers day, fathers' day, dia del padre, dia de los padres"
  implies: father
  when: "BYMONTH=6;BYDAY=3SU"
  elsewhere:
    ES PT IT BO HN: "BYMONTH=3;BYMONTHDAY=19"
    AU NZ: "BYMONTH=9;BYDAY=1SU"
    GT SV: "BYMONTH=6;BYMONTHDAY=17"
    BR: "BYMONTH=8;BYDAY=2SU"
    DE: "BYEASTER=39"
    DO: "BYMONTH=7;BYDAY=-1SU"
    UY: "BYMONTH=7;BYDAY=2SU"
halloween: {en: Halloween, es: Halloween, words: halloween, when: "BYMONTH=10;BYMONTHDAY=31"}
thanksgiving: {en: Thanksgiving, es: Acción de Gracias, words: "thanksgiving, accion de gracias", when: "BYMONTH=11;BYDAY=4TH", elsewhere: {CA: "BYMONTH=10;BYDAY=2MO"}}
hanukkah: {en: Hanukkah, es: Janucá, words: "hanukkah, chanukah, hannukah, januca", holiday: [IL, Hanukkah]}
diwali: {en: Diwali, es: Diwali, words: "diwali, deepavali", holiday: [IN, Diwali]}
eid: {en: Eid, es: Eid, words: eid, holiday: [AE, Eid al-]}
lunar new year: {en: Lunar New Year, es: Año Nuevo lunar, words: "lunar new year, chinese new year, ano nuevo chino", holiday: [SG, Chinese New Year]}
