# Words around the name of a pursuit that leave it the same pursuit.
[
  a, an, the, his, her, their, my, own, of, to, in, "on", at, and, with, for, about, all, any, some,
  anything, everything, thing, stuff, related, lot, really, very, good, nice, great, proper, real,
  fancy, fine, old, new, big, fat, long, little, classic, daily, morning, evening, weekend, sunday,
  night, home, local, amateur, competitive, serious, keen, avid, huge, strong, quality, fresh,
  play, playing, do, does, doing, go, goes, going, make, making, watch, watching, listen, listening,
  learn, learning, keep, keeping, drink, drinking, eat, eating, being, out, fan, lover, nerd, buff,
  enthusiast, geek, addict, player, club, class, lesson, league, team, game, session,
  day, week, month, year, birthday, christmas, present, gift, budget, family, kid, toy, work, live,
  día, semana, año, cumpleaños, navidad, regalo, familia, trabajo,
  el, la, los, las, lo, un, una, su, sus, mi, de, del, al, y, en, con, por, para, todo, cosa, buen,
  buena, bueno, viejo, vieja, antiguo, antigua, propio, propia, mucho, casa, jugar, juega, hacer,
  hace, ver, ir, salir, tocar, toca, escuchar, aprender, aprendiendo, practicar, practica, tomar,
  comer, clase, aficionado, aficionada,
]
