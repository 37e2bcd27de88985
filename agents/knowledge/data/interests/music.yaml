music:
  name: {en: music, es: música}
  words:
    en: [music, music lover, musician, concerts, gigs, live music, music festivals, audiophile, spotify, taylor swift, swiftie, country music, pop music, songs, playlists, beyonce, elvis, springsteen, harry styles, in a band, bands, festivals, singer songwriter, billie eilish, olivia rodrigo, sabrina carpenter, ariana grande, ed sheeran, adele, coldplay, abba, dolly parton, bob dylan, motown, bowie, sinatra, lana del rey, chappell roan, concert]
    es: [música, músico, melómano, melómana, conciertos, recitales, música en vivo, festivales de música, canciones, boleros, cumbia, rancheras, shakira, rosalía, karol g, aitana, sabina, serrat, luis miguel, corridos, mariachi, vallenato, festivales]
  product_words:
    en: [music, musician, headphone, earbud, bluetooth speaker, musical instrument, kalimba, harmonica, concert, xylophone]
    es: [música, músico, auricular, audífonos, altavoz bluetooth, parlante, instrumento musical, kalimba, armónica, xilófono]
  queries:
    en: [bluetooth speaker, wireless headphones, music trivia game, kalimba, concert earplugs]
    es: [altavoz bluetooth, auriculares inalámbricos, juego de música, kalimba, tapones para conciertos]
  child_queries:
    en: [kids musical instruments, kids headphones, kids karaoke microphone]
    es: [instrumentos musicales niños, auriculares infantiles, micrófono karaoke infantil]
  neighbours: [vinyl records, rock music, singing]

guitar:
  name: {en: guitar, es: guitarra}
  words:
    en: [guitar, guitars, guitarist, plays bass, bassist, ukulele, banjo, fender, stratocaster, les paul, bass guitar, uke, mandolin, telecaster, strat]
    es: [guitarra, guitarras, guitarrista, bajista, toca el bajo, ukelele, guitarra criolla, la viola]
  product_words:
    en: [guitar, guitarist, capo, plectrum, ukulele, fretboard, stratocaster, effects pedal, string winder]
    es: [guitarra, guitarrista, cejilla, capotraste, plumilla de guitarra, ukelele, stratocaster, pedal de efectos]
  queries:
    en: [guitar pick set, guitar strap, guitar capo, mini guitar amp, guitar stand]
    es: [púas guitarra, correa guitarra, cejilla guitarra, mini amplificador guitarra, soporte guitarra]
  child_queries:
    en: [kids ukulele, kids guitar, kids guitar book]
    es: [ukelele infantil, guitarra infantil, libro guitarra niños]
  neighbours: [music, rock music, music production]

piano:
  name: {en: piano, es: piano}
  words:
    en: [piano, pianos, pianist, plays keyboard, plays the keyboard, keyboardist, piano lessons]
    es: [pianista, toca el piano, toca el teclado, tecladista, teclista, clases de piano]
  product_words:
    en: [piano, pianist, metronome, sheet music, sustain pedal, melodica, music stand, keyboard stand]
    es: [piano, pianista, metrónomo, partitura, pedal de sustain, melódica, teclado musical, atril de música]
  queries:
    en: [mechanical metronome, piano sheet music, piano lamp, sheet music folder]
    es: [metrónomo mecánico, partituras piano, lámpara piano, carpeta partituras]
  child_queries:
    en: [kids piano keyboard, piano mat, kids piano book]
    es: [teclado musical infantil, alfombra piano, libro piano niños]
  neighbours: [classical music, music, jazz]

drums:
  name: {en: drums, es: batería}
  words:
    en: [drums, drummer, drumming, drum kit, percussion, percussionist, bongos, djembe, drum, drum set]
    es: [baterista, toca la batería, tocar la batería, percusión, percusionista, tambor, tambores, cajón flamenco]
  product_words:
    en: [drummer, drumstick, drum stick, drum kit, drum set, drum pad, practice pad, cymbal, cajon drum, bongo, djembe, percussion, tongue drum]
    es: [baterista, baqueta, batería electrónica, pad de práctica, percusión, cajón flamenco, bongó, djembe, tambor de lengua]
  queries:
    en: [drum practice pad, drumsticks, drumstick bag, cajon drum]
    es: [pad práctica batería, baquetas, funda baquetas, cajón flamenco]
  child_queries:
    en: [kids drum set, kids bongos, electronic drum pad]
    es: [batería musical infantil, bongós niños, batería electrónica enrollable]
  neighbours: [music, rock music, music production]
  involves: [noise]

singing:
  name: {en: singing, es: canto}
  words:
    en: [singing, sings, sing, singer, choir, karaoke, vocalist, a cappella, chorister]
    es: [cantar, canta, cantante, coro, corista, vocalista, clases de canto]
  product_words:
    en: [karaoke, singer, vocalist, vocal microphone, choir, songbook, vocal steamer, pitch pipe]
    es: [karaoke, cantante, vocalista, micrófono vocal, cancionero, técnica vocal, micrófono de canto, carpeta de coro]
  queries:
    en: [karaoke microphone, vocal microphone, vocal steamer, karaoke machine]
    es: [micrófono karaoke, micrófono vocal, cancionero, máquina karaoke]
  child_queries:
    en: [kids karaoke microphone, sing along book, kids karaoke machine]
    es: [micrófono karaoke infantil, libro de canciones, karaoke infantil]
  neighbours: [music, theater, piano]

vinyl records:
  name: {en: vinyl records, es: vinilos}
  words:
    en: [vinyl, vinyls, vinyl records, record collection, record collector, collects records, record player, turntable, lps, crate digging, records, record stores, record shops]
    es: [vinilos, vinilo, discos de vinilo, tocadiscos, tornamesa, colecciona discos, discos]
  product_words:
    en: [vinyl record, record player, turntable, vinyl lp, slipmat, record sleeve, record crate, record cleaning, record weight]
    es: [disco de vinilo, tocadiscos, tornamesa, vinilo lp, slipmat, giradiscos, limpiador de vinilos, funda para vinilos]
  queries:
    en: [record cleaning kit, vinyl record storage, vinyl record stand, turntable slipmat, record player]
    es: [kit limpieza vinilos, caja para vinilos, soporte discos vinilo, alfombrilla tocadiscos, tocadiscos]
  neighbours: [music, jazz, rock music, vintage]

rock music:
  name: {en: rock music, es: rock}
  words:
    en: [rock music, classic rock, rock and roll, rock bands, heavy metal, metalhead, punk, grunge, beatles, rolling stones, led zeppelin, pink floyd, metallica, nirvana, ac/dc, into metal, rock concerts, indie rock, iron maiden, foo fighters, metal, grateful dead, deadhead, fleetwood mac, pearl jam, black sabbath, oasis, arctic monkeys, radiohead, green day, slipknot, guns n roses]
    es: [música rock, el rock, rock nacional, rock en español, rockero, rockera, roquero, metalero, metalera, soda stereo, los redondos, el heavy, heavy, extremoduro, la renga, héroes del silencio, charly garcía]
  product_words:
    en: [rock band, rock and roll, classic rock, heavy metal band, beatles, rolling stones, led zeppelin, pink floyd, metallica, nirvana, ac/dc, bowie]
    es: [banda de rock, rock and roll, rock nacional, beatles, rolling stones, pink floyd, metallica, nirvana, ac/dc, soda stereo]
  queries:
    en: [classic rock vinyl, rock band shirt, rock history book, rock band poster]
    es: [vinilo rock, camiseta banda rock, libro historia rock, póster banda rock]
  neighbours: [music, vinyl records, guitar]

jazz:
  name: {en: jazz, es: jazz}
  words:
    en: [jazz, blues music, the blues, bebop, miles davis, coltrane, saxophone, saxophonist, trumpet, ella fitzgerald, sax, blues, trombone]
    es: [jazzista, jazzero, saxo, saxofón, saxofonista, trompeta, trompetista, bossa nova]
  product_words:
    en: [jazz, blue note, miles davis, coltrane, saxophone, bebop, ella fitzgerald, louis armstrong, blues harmonica]
    es: [jazz, blue note, miles davis, coltrane, saxofón, bebop, ella fitzgerald, louis armstrong]
  queries:
    en: [jazz vinyl record, jazz history book, jazz poster, blues harmonica]
    es: [vinilo jazz, libro de jazz, póster jazz, armónica blues]
  neighbours: [vinyl records, music, piano]

classical music:
  name: {en: classical music, es: música clásica}
  words:
    en: [classical music, opera, orchestra, symphony, mozart, beethoven, bach, chopin, violin, violinist, cello, cellist, flute, clarinet, classical, viola, oboe, the proms, vivaldi, wagner]
    es: [música clásica, orquesta, sinfónica, violinista, violonchelo, chelo, zarzuela, flauta traversa, clarinete, flauta]
  product_words:
    en: [classical music, mozart, beethoven, bach, chopin, symphony, orchestra, violin, cello, opera glasses, composer]
    es: [música clásica, mozart, beethoven, bach, chopin, sinfonía, orquesta, violín, violonchelo, compositor]
  queries:
    en: [classical music book, classical vinyl record, composer bust, opera glasses]
    es: [libro música clásica, vinilo música clásica, busto compositor, prismáticos de ópera]
  child_queries:
    en: [orchestra sound book, mozart music box, kids composer book]
    es: [libro sonoro orquesta, caja musical mozart, libro compositores niños]
  neighbours: [piano, music, ballet]

hip hop:
  name: {en: hip hop, es: hip hop}
  words:
    en: [hip hop, hip-hop, hiphop, rap, rapper, rapping, kendrick lamar, tupac, eminem, wu-tang, jay-z, drake, kanye, travis scott]
    es: [rapero, rapera, rapear, música urbana, batallas de gallos, el trap, reguetón, reggaeton, bad bunny]
  product_words:
    en: [hip hop, hip-hop, rapper, rap music, tupac, eminem, wu-tang, kendrick lamar, notorious big]
    es: [hip hop, hip-hop, rap, rapero, tupac, eminem, wu-tang, kendrick lamar]
  queries:
    en: [hip hop vinyl, hip hop book, rapper poster, hip hop trivia]
    es: [vinilo hip hop, libro hip hop, póster rap, camiseta rap]
  neighbours: [music, music production, sneakers, vinyl records]

kpop:
  name: {en: K-pop, es: K-pop}
  words:
    en: [kpop, k-pop, k pop, bts, blackpink, stray kids, newjeans, ateez, enhypen]
    es: [pop coreano, música coreana, kpoper, kpopera, grupos coreanos, bangtan]
  product_words:
    en: [kpop, k-pop, bts, blackpink, stray kids, bt21, photocard, lightstick, newjeans]
    es: [kpop, k-pop, bts, blackpink, stray kids, bt21, photocard, lightstick]
  queries:
    en: [kpop album, photocard binder, kpop lightstick, bt21 plush]
    es: [álbum kpop, carpeta photocards, lightstick kpop, peluche bt21]
  neighbours: [music, dance, asian food]

music production:
  name: {en: music production, es: producción musical}
  words:
    en: [music production, music producer, makes beats, making beats, beatmaker, produces music, dj, djing, synths, synthesizers, ableton, fl studio, home studio, electronic music, techno]
    es: [producción musical, productor musical, productora musical, produce música, sintetizadores, música electrónica, hace beats, pincha discos]
  product_words:
    en: [midi, synthesizer, synth, audio interface, studio monitor, studio headphone, drum machine, dj controller, condenser microphone, pop filter]
    es: [midi, sintetizador, interfaz de audio, monitor de estudio, auriculares de estudio, caja de ritmos, controlador dj, micrófono de condensador]
  queries:
    en: [midi controller, studio headphones, mini synthesizer, condenser microphone]
    es: [controlador midi, auriculares de estudio, mini sintetizador, micrófono condensador]
  neighbours: [music, technology, hip hop]
  involves: [electronics]

dance:
  name: {en: dance, es: baile}
  words:
    en: [dance, dancing, dancer, dances, ballroom, salsa dancing, zumba, tap dancing, breakdancing, swing dancing, salsa, line dancing, strictly come dancing]
    es: [baile, bailar, baila, danza, bailarín, bailarina, bachata, bailar salsa, flamenco, sevillanas]
  product_words:
    en: [dance, dancer, dancing, ballroom, tap shoe, zumba, disco light, choreography]
    es: [baile, danza, bailarín, bailarina, zumba, bachata, castañuela, luz de discoteca]
  queries:
    en: [dance bag, dancer necklace, dance game, disco party light]
    es: [bolsa de danza, colgante bailarina, juego de baile, luz de discoteca]
  child_queries:
    en: [kids dance mat, dance ribbons, kids dance bag]
    es: [alfombra de baile, cintas de baile, mochila danza infantil]
  neighbours: [music, ballet, tango, fitness]

ballet:
  name: {en: ballet, es: ballet}
  words:
    en: [ballet, ballerina, ballerinas, ballet dancer, en pointe, swan lake, the nutcracker]
    es: [danza clásica, balé, bailarina de ballet, bailarín de ballet, lago de los cisnes, el cascanueces]
  product_words:
    en: [ballet, ballerina, pointe shoe, tutu, ballet barre, swan lake, leotard, turning board]
    es: [ballet, danza clásica, tutú, zapatilla de punta, barra de ballet, lago de los cisnes, maillot de danza, joyero bailarina]
  queries:
    en: [ballet bag, ballet warmup booties, ballet turning board, ballet book]
    es: [bolsa de ballet, botas calentamiento ballet, tabla giros ballet, libro de ballet]
  child_queries:
    en: [ballerina music box, kids tutu, ballerina doll]
    es: [joyero musical bailarina, tutú infantil, muñeca bailarina]
  neighbours: [dance, classical music, theater]

tango:
  name: {en: tango, es: tango}
  words:
    en: [tango, argentine tango, tango dancer, dances tango, piazzolla, gardel]
    es: [tangos, tanguero, tanguera, milonga, milongas, milonguero, milonguera, bandoneón, baila tango]
  product_words:
    en: [tango, tango shoe, milonga, piazzolla, gardel, bandoneon, argentine tango, tango dance]
    es: [tango, zapato de tango, milonga, piazzolla, gardel, bandoneón, tanguero, fileteado]
  queries:
    en: [tango vinyl record, tango book, tango shoe bag, tango poster]
    es: [vinilo tango, libro de tango, bolsa zapatos baile, cuadro tango]
  neighbours: [dance, music, wine]
