# Words around the name of a pursuit that leave it the same pursuit.
filler: [
  a, an, the, his, her, their, my, own, of, to, in, "on", at, and, with, for, about, all, any, some,
  anything, everything, thing, stuff, related, lot, really, very, good, nice, great, proper, real,
  fancy, fine, old, new, big, fat, long, little, classic, daily, morning, evening, weekend, sunday,
  night, home, local, amateur, competitive, serious, keen, avid, huge, strong, quality, fresh,
  play, playing, do, does, doing, go, goes, going, make, making, watch, watching, listen, listening,
  learn, learning, keep, keeping, read, drink, drinking, eat, eating, being, out, fan, lover, nerd, buff,
  enthusiast, geek, addict, player, club, class, lesson, league, team, game, session,
  day, week, month, year, birthday, christmas, present, gift, budget, family, kid, toy, work, live,
  día, semana, año, cumpleaños, navidad, regalo, familia, trabajo,
  monday, tuesday, wednesday, thursday, friday, saturday, together, kept, has, loves, likes, trip,
  lunes, martes, miércoles, jueves, viernes, sábado, domingo, juntos, noche, nuestro, nuestra,
  el, la, los, las, lo, un, una, su, sus, mi, de, del, al, y, en, con, por, para, todo, cosa, buen,
  buena, bueno, viejo, vieja, antiguo, antigua, propio, propia, mucho, casa, jugar, juega, hacer,
  hace, ver, ir, salir, tocar, toca, escuchar, aprender, aprendiendo, practicar, practica, tomar,
  comer, lee, cuidar, clase, aficionado, aficionada,
  ]
# These say where or how it is done: sea kayaking is kayaking, though magnet fishing is not fishing.
settings: [
  sea, ocean, river, lake, canal, beach, coast, coastal, hill, mountain, forest, woodland, country,
  cross country, trail, road, street, urban, city, garden, terrace, balcony, indoor, outdoor, online,
  winter, summer, sunrise, wild, long distance, solo, tandem, pickup, regular, casual, social, dinghy,
  blues, jazz, classical, acoustic, electric,
  mar, playa, montaña, bosque, pista, urbano, urbana, línea,
  ]
# After one of these, a phrase that nothing else is known of is surely a liking.
fondness: [
  love, loves, like, likes, adores, enjoys, into, fan of, obsessed with, mad about, crazy about,
  keen on, fond of, passion is, hobby is, thing is, interested in, passionate about, lives for,
  gusta, gustan, encanta, encantan, adora, ama, fan de, fascina, fascinan, apasiona, le va, loco por,
  ]
# An interest's words that mean something else at the end of another phrase: "prog rock".
ambiguous: [rock, soap, wheel, game, globe, guide, artist, film, number, cake, clothes, tenis, sour]
