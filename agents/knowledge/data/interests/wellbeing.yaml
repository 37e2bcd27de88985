yoga:
  name: {en: yoga, es: yoga}
  words:
    en: [yoga, yogi, pilates, vinyasa, ashtanga, hot yoga, barre]
    es: [yoga, yogui, pilates, hatha, asanas, hacer yoga]
  product_words:
    en: [yoga, pilates, yogi, yoga mat, yoga block, yoga bolster, yoga wheel, asana]
    es: [yoga, pilates, esterilla de yoga, bloque de yoga, yogui, tapete de yoga, bolster, asanas]
  queries:
    en: [cork yoga mat, yoga block set, yoga bolster, yoga mat bag]
    es: [esterilla yoga corcho, bloques de yoga, cojín bolster yoga, bolsa esterilla yoga]
  child_queries:
    en: [kids yoga cards, kids yoga mat, kids yoga book]
    es: [cartas yoga niños, esterilla yoga infantil, libro yoga niños]
  neighbours: [meditation, self-care, fitness]

meditation:
  name: {en: meditation, es: meditación}
  words:
    en: [meditation, meditate, meditates, meditating, mindfulness, zen, breathwork, buddhism, spirituality, spiritual]
    es: [meditación, meditar, medita, atención plena, budismo, espiritualidad, reiki]
  product_words:
    en: [meditation, mindfulness, zafu, singing bowl, mala beads, incense, zen garden, breathwork]
    es: [meditación, mindfulness, zafu, cuenco tibetano, japa mala, incienso, jardín zen, sahumerio]
  queries:
    en: [meditation cushion, singing bowl, mindfulness cards, incense gift set]
    es: [cojín de meditación, cuenco tibetano, cartas de mindfulness, set de incienso]
  neighbours: [yoga, self-care, journaling]

self-care:
  name: {en: self-care, es: autocuidado}
  words:
    en: [self-care, spa, spas, pampering, pampered, baths, bubble baths, massage, massages, wellness, relaxing, relaxation, aromatherapy, sauna, pamper, unwinding, long bath, hot bath]
    es: [autocuidado, masajes, masaje, relajarse, relajación, bienestar, mimarse, aromaterapia, balneario, cuidarse, consentirse, apapacharse]
  product_words:
    en: [spa, self care, bath bomb, bath salts, bathrobe, massager, aromatherapy, essential oil, bath caddy, shower steamer]
    es: [spa, bomba de baño, sales de baño, albornoz, masajeador, aromaterapia, aceite esencial, autocuidado]
  queries:
    en: [spa gift set, neck massager, essential oil diffuser, bathrobe]
    es: [set de spa, masajeador de cuello, difusor aceites esenciales, albornoz de algodón]
  neighbours: [skincare, sleep, candles, meditation]

skincare:
  name: {en: skincare, es: cuidado de la piel}
  words:
    en: [skincare, skin care, facials, k-beauty, korean beauty, serums, face masks, beauty products]
    es: [cuidado de la piel, cuidado facial, cremas, cosmética, cosmética coreana, mascarillas faciales, sérums]
  product_words:
    en: [skincare, skin care, serum, moisturizer, sheet mask, gua sha, facial roller, cleanser, face cream]
    es: [cuidado facial, sérum, crema hidratante, mascarilla facial, gua sha, rodillo facial, limpiador facial, crema facial]
  queries:
    en: [skincare gift set, sheet mask set, gua sha set, facial steamer]
    es: [set cuidado facial, mascarillas faciales coreanas, set gua sha, vaporizador facial]
  neighbours: [self-care, makeup, perfume]
  involves: [cosmetics]

makeup:
  name: {en: makeup, es: maquillaje}
  words:
    en: [makeup, make-up, cosmetics, beauty, lipstick, lipsticks, eyeshadow, sephora, nail art, nail polish, manicures]
    es: [maquillaje, maquillarse, maquilladora, belleza, pintalabios, labiales, manicura, pintarse las uñas, cosméticos]
  product_words:
    en: [makeup, lipstick, eyeshadow, mascara, lip gloss, nail polish, cosmetic bag, vanity mirror, manicure]
    es: [maquillaje, pintalabios, labial, sombra de ojos, rímel, brillo de labios, esmalte de uñas, manicura]
  queries:
    en: [makeup brush set, eyeshadow palette, lighted makeup mirror, makeup bag]
    es: [set brochas maquillaje, paleta de sombras, espejo maquillaje luz, neceser de maquillaje]
  child_queries:
    en: [washable kids makeup, kids nail kit, face paint kit]
    es: [maquillaje infantil lavable, set uñas infantil, pintacaras para niños]
  neighbours: [skincare, perfume, fashion]
  involves: [cosmetics]

perfume:
  name: {en: perfume, es: perfumes}
  words:
    en: [perfume, perfumes, fragrance, fragrances, cologne, colognes, perfumery, aftershave]
    es: [perfume, perfumes, fragancias, fragancia, colonias, perfumería]
  product_words:
    en: [perfume, eau de parfum, eau de toilette, cologne, parfum, perfume atomizer, fragrance sampler, body mist]
    es: [perfume, eau de parfum, eau de toilette, agua de colonia, perfumero, atomizador de perfume, perfumería, bruma corporal]
  queries:
    en: [perfume discovery set, perfume atomizer, perfume making kit, eau de parfum]
    es: [set muestras perfume, atomizador de perfume, kit crear perfume, eau de parfum]
  neighbours: [candles, skincare, self-care]
  involves: [scent]

grooming:
  name: {en: grooming, es: afeitado y cuidado personal}
  words:
    en: [grooming, beard, beards, beard care, shaving, wet shaving, moustache, mustache, barbering, hair care, hair styling]
    es: [barba, afeitado, afeitarse, barbería, bigote, cuidado personal, cuidado del cabello, peinados]
  product_words:
    en: [beard, shaving, safety razor, aftershave, pomade, mustache, dopp kit, beard trimmer]
    es: [barba, afeitado, maquinilla de afeitar, brocha de afeitar, aftershave, bigote, recortadora de barba, barbería]
  queries:
    en: [beard care kit, safety razor set, dopp kit, beard trimmer]
    es: [kit cuidado barba, set afeitado clásico, neceser de aseo, recortadora de barba]
  neighbours: [skincare, perfume, self-care]

sleep:
  name: {en: sleep, es: descanso}
  words:
    en: [sleep, sleeping, naps, napping, lie-ins, insomnia, trouble sleeping, cozy nights in, cosy nights in, homebody, sleeper, being cozy, being cosy]
    es: [dormir, siesta, siestas, dormilón, dormilona, insomnio, descansar]
  product_words:
    en: [sleep mask, weighted blanket, silk pillowcase, white noise, pillow spray, sunrise alarm, pajamas, hot water bottle, slippers]
    es: [antifaz para dormir, manta con peso, funda de almohada de seda, ruido blanco, bruma de almohada, despertador de luz, pijama, pantuflas]
  queries:
    en: [silk sleep mask, weighted blanket, sunrise alarm clock, white noise machine]
    es: [antifaz de seda, manta con peso, despertador luz amanecer, máquina ruido blanco]
  neighbours: [self-care, meditation, tea]

astrology:
  name: {en: astrology, es: astrología y tarot}
  words:
    en: [astrology, horoscope, horoscopes, zodiac, star signs, tarot, birth chart, healing crystals, witchy, witchcraft, oracle cards]
    es: [astrología, horóscopo, horóscopos, zodiaco, carta astral, tarot, esoterismo, cristales, brujería]
  product_words:
    en: [astrology, zodiac, tarot, horoscope, birth chart, oracle deck, moon phase, healing crystal]
    es: [astrología, zodiaco, tarot, horóscopo, carta astral, oráculo, fases lunares, cuarzos]
  queries:
    en: [tarot deck, zodiac necklace, astrology book, crystal set]
    es: [baraja de tarot, collar del zodiaco, libro de astrología, set de cuarzos]
  neighbours: [meditation, candles, journaling]

faith:
  name: {en: Christian faith, es: fe cristiana}
  words:
    en: [faith, religious, religion, church, bible, devout, prayer, praying, catholic, christianity, devout christian, theology, scripture, goes to mass, sunday mass, christian, jesus, baptist, churchgoer, bible study, rosary, evangelical]
    es: [religioso, religiosa, religión, iglesia, biblia, creyente, católico, católica, rezar, ir a misa, devota, devoto, su fe, misa, la virgen, cristiano, cristiana, evangélico, evangélica, el rosario, parroquia]
  product_words:
    en: [bible, prayer, rosary, devotional, scripture, christian, catholic, religious, nativity]
    es: [biblia, oración, rosario, devocional, cristiano, católico, religioso, crucifijo]
  queries:
    en: [prayer journal, journaling bible, olive wood cross, devotional book]
    es: [diario de oración, biblia de apuntes, cruz madera olivo, libro devocional]
  child_queries:
    en: [childrens bible, noahs ark toy, kids prayer book]
    es: [biblia para niños, arca noé juguete, oraciones para niños]
  neighbours: [meditation, journaling, reading]
