# Pursuits and subjects that are narrower than an interest, or that have none. Their ideas are in ideas/.
magnet fishing:
  name: {en: magnet fishing, es: pesca con imán}
  words: [magnet fisher, magnet fishes, pesca magnética]
  sort: outdoor

hobby horsing:
  name: {en: hobby horsing, es: hobby horsing}
  words: [hobby horse, hobbyhorsing, stick horses, stick horse riding, caballo de palo]
  sort: sport

bell ringing:
  name: {en: bell ringing, es: toque de campanas}
  words: [bell ringer, bellringing, bellringer, change ringing, campanology, church bells, tower bells, rings church bells, campanero, campanera]
  sort: performance

historical fencing:
  name: {en: historical fencing, es: esgrima histórica}
  words: [hema, historical european martial arts, longsword, sword fighting, esgrima antigua, espada larga]
  sort: sport

kintsugi:
  name: {en: kintsugi, es: kintsugi}
  words: [golden repair, golden joinery, reparar cerámica con oro]
  sort: craft
  interest: crafts

windsurfing:
  name: {en: windsurfing, es: windsurf}
  words: [windsurfer, wing foiling, wingfoil, windsurfista]
  sort: sport
  interest: surfing

taekwondo:
  name: {en: taekwondo, es: taekwondo}
  words: [tae kwon do, tkd, taekwondista]
  sort: sport
  interest: martial arts
  is_close: true

parkrun:
  name: {en: parkrun, es: parkrun}
  words: [parkrunner, park run, parkrunning]
  sort: sport
  interest: running
  is_close: true

fantasy football:
  name: {en: fantasy football, es: ligas fantasy}
  words: [fantasy league, fantasy premier league, fpl, fantasy sports, biwenger]
  sort: game

fossil hunting:
  name: {en: fossil hunting, es: búsqueda de fósiles}
  words: [fossil hunter, fossicking, rockhounding, rockhound, hunts fossils, buscar fósiles, rock hunting]
  sort: outdoor
  interest: rocks and fossils
  is_close: true
  also: [one-piece-steel-rock-pick]

kite flying:
  name: {en: kite flying, es: volar cometas}
  words: [kites, stunt kites, flies kites, power kites, cometas, barriletes, volantines, papalotes]
  sort: outdoor

yo-yo and kendama:
  name: {en: yo-yo and kendama, es: yoyó y kendama}
  words: [yo-yo, yoyo, yoyoing, kendama, competitive yo-yo, skill toys]
  sort: game

slot cars:
  name: {en: slot cars, es: coches de slot}
  words: [scalextric, slot car racing, slot racing, carrera track]
  sort: game
  interest: cars

dry stone walling:
  name: {en: dry stone walling, es: muros de piedra seca}
  words: [dry stone walls, drystone walling, waller, piedra seca]
  sort: craft

dumpling making:
  name: {en: dumpling making, es: hacer dumplings}
  words: [dumplings, makes dumplings, making dumplings, gyoza, dim sum, momos]
  sort: food
  interest: asian food
  is_close: true

hot sauce making:
  name: {en: hot sauce making, es: hacer salsa picante}
  words: [makes hot sauce, making hot sauce, makes his own hot sauce, hace salsa picante]
  sort: pursuit
  interest: spicy food
  is_close: true

mead and wine making:
  name: {en: mead and wine making, es: hacer vino e hidromiel}
  words: [winemaking, wine making, makes wine, makes his own wine, mead making, makes mead, hace vino, vino casero]
  sort: pursuit
  interest: wine

stand-up performing:
  name: {en: stand-up performing, es: hacer monólogos}
  words: [does stand up, open mics, open mic nights, performs stand up, hace monólogos, hace stand up]
  sort: performance
  interest: comedy
  is_close: true

scouting:
  name: {en: scouting, es: escultismo}
  words: [scouts, cub scouts, girl guides, girl scouts, boy scouts, scout leader, los scouts]
  sort: outdoor
  interest: camping
  is_close: true

trampolining:
  name: {en: trampolining, es: cama elástica}
  words: [trampoline, trampolinist, bouncing on the trampoline]
  sort: sport
  interest: gymnastics

gaelic games:
  name: {en: gaelic games, es: deportes gaélicos}
  words: [hurling, camogie, gaa, gaelic football, hurler]
  sort: sport

cornhole and horseshoes:
  name: {en: cornhole and horseshoes, es: cornhole y herraduras}
  words: [cornhole, horseshoes, bean bag toss, lawn games, garden games, kubb, mölkky, juegos de jardín]
  sort: game

dog showing:
  name: {en: dog showing, es: exposiciones caninas}
  words: [dog shows, shows dogs, dog breeding, breeds dogs, cría perros, concursos caninos]
  sort: pursuit
  interest: dogs
  is_close: true

k-dramas:
  name: {en: k-dramas, es: doramas}
  words: [kdramas, korean dramas, series coreanas, dramas coreanos]
  sort: film genre
  interest: tv series

skydiving:
  name: {en: skydiving, es: paracaidismo}
  words: [skydiver, skydives, parachuting, paracaidista]
  sort: sport

sock knitting:
  name: {en: sock knitting, es: tejer calcetines}
  words: [knits socks, knitting socks, sock knitter]
  sort: craft
  interest: knitting
  is_close: true

strongman:
  name: {en: strongman, es: strongman}
  words: [strongwoman, atlas stones, strongman training]
  sort: sport
  interest: fitness

urban exploration:
  name: {en: urban exploration, es: exploración urbana}
  words: [urbex, abandoned places, abandoned buildings, lugares abandonados]
  sort: outdoor
  interest: photography

board game design:
  name: {en: board game design, es: diseño de juegos de mesa}
  words: [designs board games, designing board games, game design, diseña juegos de mesa]
  sort: pursuit
  interest: board games
  is_close: true

freediving:
  name: {en: freediving, es: apnea}
  words: [freediver, free diving, freedives, buceo a pulmón, buceo en apnea, apneísta]
  sort: sport

orienteering:
  name: {en: orienteering, es: carreras de orientación}
  words: [orienteer, orientación deportiva, orientista]
  sort: sport
  interest: hiking

caving:
  name: {en: caving, es: espeleología}
  words: [caver, spelunking, potholing, espeleólogo, espeleóloga]
  sort: outdoor
  interest: climbing

cross-country skiing:
  name: {en: cross-country skiing, es: esquí de fondo}
  words: [nordic skiing, cross country skier, xc skiing, esquí nórdico]
  sort: sport

ice fishing:
  name: {en: ice fishing, es: pesca en hielo}
  words: [ice fishes, ice fisherman, hardwater fishing]
  sort: outdoor
  interest: fishing

spearfishing:
  name: {en: spearfishing, es: pesca submarina}
  words: [spearo, spearfisher, spear fishing, pescasub]
  sort: outdoor
  interest: diving

roller derby:
  name: {en: roller derby, es: roller derby}
  words: [derby skater, plays roller derby, jammer]
  sort: sport

ultimate frisbee:
  name: {en: ultimate frisbee, es: ultimate frisbee}
  words: [ultimate, plays ultimate, frisbee]
  sort: sport

netball:
  name: {en: netball, es: netball}
  words: [netballer, plays netball]
  sort: sport

squash:
  name: {en: squash, es: squash}
  words: [plays squash, squash player]
  sort: sport

judo:
  name: {en: judo, es: judo}
  words: [judoka, yudo, judoca]
  sort: sport
  interest: martial arts
  is_close: true

horse racing:
  name: {en: horse racing, es: carreras de caballos}
  words: [the races, races, horseracing, the gee-gees, turf, hípica de carreras]
  sort: subject

motocross:
  name: {en: motocross, es: motocross}
  words: [dirt bike, dirt biking, enduro, rides motocross]
  sort: sport
  interest: motorcycles

irish dancing:
  name: {en: irish dancing, es: danza irlandesa}
  words: [irish dance, irish dancer, feis]
  sort: dance

swing dancing:
  name: {en: swing dancing, es: baile swing}
  words: [lindy hop, lindy hopper, jive, baila swing, bailar swing, west coast swing]
  sort: dance

line dancing:
  name: {en: line dancing, es: baile en línea}
  words: [line dance, line dancer, baile country]
  sort: dance

pyrography:
  name: {en: pyrography, es: pirograbado}
  words: [wood burning, woodburning, pirografía]
  sort: craft

mosaics:
  name: {en: mosaics, es: mosaicos}
  words: [mosaic making, makes mosaics, trencadís, mosaiquismo]
  sort: craft

candle making:
  name: {en: candle making, es: hacer velas}
  words: [makes candles, making candles, candlemaking, hace velas, cerería]
  sort: craft

visible mending:
  name: {en: visible mending, es: remiendo visible}
  words: [mending, darning, mends clothes, remendar ropa, zurcir]
  sort: craft
  interest: sewing

punch needle:
  name: {en: punch needle, es: aguja mágica}
  words: [tufting, rug tufting, rug making, rug hooking, bordado ruso]
  sort: craft
  interest: embroidery

polymer clay:
  name: {en: polymer clay, es: arcilla polimérica}
  words: [fimo, clay earrings, air dry clay, porcelana fría]
  sort: craft
  interest: jewelry making

pressed flowers:
  name: {en: pressed flowers, es: flores prensadas}
  words: [pressing flowers, flower pressing, presses flowers, prensar flores, herbario]
  sort: craft
  interest: flowers

scrapbooking:
  name: {en: scrapbooking, es: scrapbooking}
  words: [scrapbook, junk journaling, collage, álbumes de recortes]
  sort: craft
  interest: journaling
  is_close: true

clock repair:
  name: {en: clock repair, es: reparar relojes}
  words: [restoring clocks, restores clocks, repairs clocks, watch repair, watchmaking, watchmaker, clockmaking, relojería, arregla relojes]
  sort: craft

vintage radios:
  name: {en: vintage radios, es: radios antiguas}
  words: [restoring vintage radios, restores radios, old radios, valve radios, tube radios, restaura radios]
  sort: tech

ship models:
  name: {en: ship models, es: modelismo naval}
  words: [model boats, model ships, ship modelling, builds ship models, maquetas de barcos]
  sort: craft
  interest: model building
  is_close: true

pinball:
  name: {en: pinball, es: pinball}
  words: [pinball machines, plays pinball, máquinas de pinball]
  sort: game

street photography:
  name: {en: street photography, es: fotografía callejera}
  words: [street photographer, fotografía de calle]
  sort: craft
  interest: photography
  is_close: true

mudlarking:
  name: {en: mudlarking, es: mudlarking}
  words: [mudlark, mudlarker]
  sort: outdoor

canal boats:
  name: {en: canal boats, es: barcos de canal}
  words: [narrowboats, canals, narrowboating, inland waterways, canal boating]
  sort: subject

flower arranging:
  name: {en: flower arranging, es: arte floral}
  words: [arranging flowers, floristry, ikebana, arreglos florales, floral design]
  sort: craft
  interest: flowers
  is_close: true

accordion:
  name: {en: accordion, es: acordeón}
  words: [accordionist, plays the accordion, concertina, melodeon, acordeonista, bandoneón]
  sort: instrument

trumpet:
  name: {en: trumpet, es: trompeta}
  words: [trumpeter, plays the trumpet, cornet, trompetista, flugelhorn]
  sort: instrument
  interest: jazz

clarinet:
  name: {en: clarinet, es: clarinete}
  words: [clarinetist, clarinettist, plays the clarinet, clarinetista]
  sort: instrument
  interest: classical music

stagecraft:
  name: {en: stagecraft, es: técnica de escena}
  words: [theatre tech, theater tech, stage crew, stage lighting, stage manager, stage management, lighting board, backstage, tech crew, tramoya, iluminación teatral]
  sort: performance
  interest: theater

bingo:
  name: {en: bingo, es: bingo}
  words: [plays bingo, bingo nights, tambola, lotería]
  sort: game

cribbage:
  name: {en: cribbage, es: cribbage}
  words: [crib, plays cribbage, plays crib]
  sort: game
  interest: card games
  is_close: true

jigsaws:
  name: {en: jigsaws, es: puzles de piezas}
  words: [jigsaw puzzles, "1000 piece jigsaws", does jigsaws, hace puzles, armar rompecabezas]
  sort: game
  interest: puzzles

larp:
  name: {en: larp, es: rol en vivo}
  words: [larping, larper, live action role play]
  sort: performance
  interest: fantasy

haiku:
  name: {en: haiku, es: haiku}
  words: [writes haiku, haikus, escribe haikus]
  sort: pursuit
  interest: poetry
  is_close: true

greek mythology:
  name: {en: greek mythology, es: mitología griega}
  words: [greek myths, greek gods, mythology, mitología, dioses griegos, mitos griegos]
  sort: subject
  interest: history

sushi:
  name: {en: sushi, es: sushi}
  words: [makes sushi, making sushi, sashimi, omakase, hace sushi]
  sort: food
  interest: asian food

growing chillies:
  name: {en: growing chillies, es: cultivar chiles}
  words: [grows chillies, grows chilies, grows peppers, chilli growing, chili growing, cultiva chiles]
  sort: pursuit
  interest: spicy food
  is_close: true

cheesemaking:
  name: {en: cheesemaking, es: hacer queso}
  words: [makes cheese, making cheese, cheese making, hace queso]
  sort: pursuit
  interest: cheese
  is_close: true

hedgehog care:
  name: {en: hedgehog care, es: cuidar erizos}
  words: [hedgehog rescue, wildlife gardening, garden wildlife, fauna del jardín]
  sort: pursuit
  interest: nature

guinea pigs and hamsters:
  name: {en: guinea pigs and hamsters, es: cobayas y hámsteres}
  words: [guinea pigs, hamsters, cobayas, gerbils, pet rats, cuyes, conejillos de indias]
  sort: animal

jokes and gross facts:
  name: {en: jokes and gross facts, es: chistes y datos asquerosos}
  words: [gross facts, jokes, pranks, toilet humour, weird facts, odd facts, bromas, datos curiosos]
  sort: subject
  interest: comedy
  is_close: true

saxophone:
  name: {en: saxophone, es: saxofón}
  words: [sax, saxophonist, plays the sax, saxo, saxofonista]
  sort: instrument
  interest: jazz

tattoo art:
  name: {en: tattoo art, es: tatuajes}
  words: [tattoos, tattoo artist, tattooist, tattooing, tatuador, tatuadora, tatuar]
  sort: subject
  interest: art

trail running:
  name: {en: trail running, es: carreras de montaña}
  words: [trail runner, fell running, ultrarunning, ultramarathon, ultra runner, corre por montaña, ultratrail]
  sort: sport
  interest: running
  is_close: true
  also: [trail-hydration-vest]

marathon running:
  name: {en: marathon running, es: maratón}
  words: [marathons, marathoner, half marathon, runs marathons, maratonista, media maratón]
  sort: sport
  interest: running
  is_close: true
  also: [race-medal-and-bib-hanger]

triathlon:
  name: {en: triathlon, es: triatlón}
  words: [triathlete, ironman, "70.3", triatleta, duatlón]
  sort: sport
  interest: running
  also: [open-water-tow-float, elastic-no-tie-laces]

open water swimming:
  name: {en: open water swimming, es: natación en aguas abiertas}
  words: [wild swimming, cold water swimming, sea swimming, wild swimmer, swims in the sea, aguas abiertas, nada en el mar]
  sort: sport
  interest: swimming
  also: [waterlog-roger-deakin, open-water-tow-float, fleece-lined-changing-robe]

mountain biking:
  name: {en: mountain biking, es: ciclismo de montaña}
  words: [mtb, mountain bike, mountain biker, downhill biking, bici de montaña, btt]
  sort: sport
  interest: cycling
  is_close: true

road cycling:
  name: {en: road cycling, es: ciclismo de carretera}
  words: [road bike, road cyclist, roadie, sportives, tour de france, bici de carretera, ciclismo de ruta]
  sort: sport
  interest: cycling
  is_close: true
  also: [the-rider-tim-krabbe, pocket-electric-bike-pump, rear-radar-bike-light]

bikepacking:
  name: {en: bikepacking, es: cicloturismo}
  words: [bike touring, cycle touring, gravel riding, gravel bike, viaja en bici, cicloviajero]
  sort: outdoor
  interest: cycling
  is_close: true
  also: [waterproof-handlebar-roll]

fly fishing:
  name: {en: fly fishing, es: pesca con mosca}
  words: [fly fisherman, flyfishing, fly tying, ties flies, fly fishes, fly angler, pesca a mosca, montaje de moscas]
  sort: outdoor
  interest: fishing
  is_close: true

carp fishing:
  name: {en: carp fishing, es: carpfishing}
  words: [carp angler, carp angling, coarse fishing, carping, pesca de carpa]
  sort: outdoor
  interest: fishing
  is_close: true

sea fishing:
  name: {en: sea fishing, es: pesca en el mar}
  words: [surf fishing, surfcasting, saltwater fishing, beach fishing, sea angling, pesca de costa, pesca desde playa]
  sort: outdoor
  interest: fishing
  is_close: true

bass fishing:
  name: {en: bass fishing, es: pesca de black bass}
  words: [bass angler, bass boat, largemouth, bass fisherman, black bass, pesca de lobina]
  sort: outdoor
  interest: fishing
  is_close: true
  also: [castable-sonar]

bouldering:
  name: {en: bouldering, es: búlder}
  words: [boulderer, bouldering gym, boulder, escalada en bloque, rocódromo]
  sort: sport
  interest: climbing
  is_close: true
  also: [climber-skin-repair-kit, boar-bristle-hold-brushes]

peak bagging:
  name: {en: peak bagging, es: coleccionar cumbres}
  words: [munro bagging, munros, wainwrights, fourteeners, mountaineering, hillwalking, montañismo, alpinismo, hacer cumbres]
  sort: outdoor
  interest: hiking
  is_close: true
  also: [raised-relief-wall-map]

thru-hiking:
  name: {en: thru-hiking, es: travesías de larga distancia}
  words: [ultralight backpacking, appalachian trail, pacific crest trail, long distance walking, trekking, vivac]
  sort: outdoor
  interest: hiking
  is_close: true
  also: [squeeze-water-filter]

camino de santiago:
  name: {en: Camino de Santiago, es: Camino de Santiago}
  words: [the camino, walking the camino, way of st james, camino frances, peregrino, peregrina, ruta jacobea]
  sort: outdoor
  interest: hiking
  is_close: true
  also: [merino-trail-socks]

bushcraft:
  name: {en: bushcraft, es: bushcraft}
  words: [survival skills, wilderness skills, survivalist, woodcraft, supervivencia, técnicas de supervivencia]
  sort: outdoor
  interest: camping
  is_close: true

geocaching:
  name: {en: geocaching, es: geocaching}
  words: [geocacher, geocaches, geocache, buscar cachés]
  sort: outdoor
  interest: hiking

caravanning:
  name: {en: caravanning, es: caravaning}
  words: [rving, motorhome, campervan, caravan, rv camping, rv trips, autocaravana, furgoneta camper]
  sort: outdoor
  interest: camping
  is_close: true
  also: [campsite-night-credit]

cruising:
  name: {en: cruising, es: cruceros}
  words: [cruises, cruise ships, goes on cruises, cruise holidays, crucerista, ir de crucero]
  sort: outdoor
  interest: travel
  is_close: true

paddleboarding:
  name: {en: paddleboarding, es: paddle surf}
  words: [paddle boarding, paddleboard, stand up paddle, paddleboarder, surf de remo]
  sort: sport
  interest: kayaking
  is_close: true
  also: [floating-phone-pouch, roll-top-dry-bag]

rowing:
  name: {en: rowing, es: remo}
  words: [rower, sculling, rows crew, coxswain, rowing club, remero, remera, traineras]
  sort: sport

kitesurfing:
  name: {en: kitesurfing, es: kitesurf}
  words: [kiteboarding, kitesurfer]
  sort: sport
  interest: surfing
  also: [hooded-changing-poncho, surf-key-lockbox]

snorkeling:
  name: {en: snorkeling, es: esnórquel}
  words: [snorkelling, snorkel, snorkeler]
  sort: sport
  interest: diving
  also: [reef-fish-id-cards]

snowboarding:
  name: {en: snowboarding, es: snowboard}
  words: [snowboarder, splitboarding, hace snow, tabla de snow]
  sort: sport
  interest: skiing
  is_close: true
  also: [portable-boot-dryers, favorite-resort-trail-map]

figure skating:
  name: {en: figure skating, es: patinaje artístico}
  words: [ice skating, figure skater, ice skater, ice dance, patinaje sobre hielo, patinadora artística]
  sort: sport

roller skating:
  name: {en: roller skating, es: patinaje sobre ruedas}
  words: [rollerblading, roller skates, inline skating, quad skates, patines en línea, patina sobre ruedas]
  sort: sport
  also: [leather-roller-skate-toe-guards, fast-skate-bearings]

dressage and show jumping:
  name: {en: dressage and show jumping, es: doma y salto}
  words: [dressage, show jumping, showjumping, eventing, doma clásica, salto ecuestre, concurso completo]
  sort: sport
  interest: horses
  is_close: true
  also: [engraved-stall-nameplate]

powerlifting:
  name: {en: powerlifting, es: powerlifting}
  words: [weightlifting, lifts weights, powerlifter, olympic lifting, halterofilia, levanta pesas]
  sort: sport
  interest: fitness
  is_close: true
  also: [lifting-logbook]

crossfit:
  name: {en: CrossFit, es: CrossFit}
  words: [crossfitter, hyrox, wods, functional fitness, crossfitero, entrenamiento funcional]
  sort: sport
  interest: fitness
  is_close: true
  also: [ball-bearing-speed-rope, wooden-gym-rings]

pilates:
  name: {en: Pilates, es: pilates}
  words: [reformer pilates, mat pilates, hace pilates, clases de pilates]
  sort: sport
  interest: yoga

brazilian jiu-jitsu:
  name: {en: Brazilian jiu-jitsu, es: jiu-jitsu brasileño}
  words: [bjj, jiu jitsu, jiujitsu, no-gi, jujitsu]
  sort: sport
  interest: martial arts
  is_close: true
  also: [rank-belt-display]

boxing:
  name: {en: boxing, es: boxeo}
  words: [muay thai, kickboxing, boxing gym, sparring, boxeador, boxeadora, boxea]
  sort: sport
  interest: martial arts
  is_close: true
  also: [boxing-reflex-headband, curved-focus-mitts]

karate:
  name: {en: karate, es: kárate}
  words: [karateka]
  sort: sport
  interest: martial arts
  is_close: true
  also: [rank-belt-display, rebreakable-kick-board]

tai chi:
  name: {en: tai chi, es: taichí}
  words: [qigong, chi kung, taiji, chikung, practica taichí]
  sort: sport
  interest: meditation

fencing:
  name: {en: fencing, es: esgrima}
  words: [fencer, epee, foil fencing, sabre fencing, esgrimista, florete]
  sort: sport

archery:
  name: {en: archery, es: tiro con arco}
  words: [longbow, recurve, compound bow, bow and arrow, arquería, arquero de tiro]
  sort: sport

clay shooting:
  name: {en: clay shooting, es: tiro al plato}
  words: [clay pigeon shooting, skeet, trap shooting, sporting clays, shoots clays, foso olímpico]
  sort: sport
  interest: hunting
  also: [electronic-ear-defenders]

disc golf:
  name: {en: disc golf, es: disc golf}
  words: [frisbee golf, disc golfer, frolf, discgolf, golf con disco, golf de frisbee]
  sort: sport

bowling:
  name: {en: bowling, es: bolos}
  words: [ten pin bowling, tenpin, bowling league, boliche, bolera, juega a los bolos]
  sort: sport

lawn bowls:
  name: {en: lawn bowls, es: bolos sobre césped}
  words: [bowls, crown green, bowls club, lawn bowling, indoor bowls, bolos ingleses]
  sort: sport

pétanque:
  name: {en: pétanque, es: petanca}
  words: [boules, bochas, juega a la petanca, petanquero]
  sort: sport

pool and snooker:
  name: {en: pool and snooker, es: billar}
  words: [snooker, billiards, plays pool, pool league, "8-ball", shooting pool, billarista, carambola]
  sort: game

badminton:
  name: {en: badminton, es: bádminton}
  words: [badminton player, plays badminton, shuttlecock, badminton club, juega al bádminton]
  sort: sport

refereeing:
  name: {en: refereeing, es: arbitraje}
  words: [referee, umpire, umpiring, officiating, árbitro, árbitra]
  sort: pursuit
  interest: sports

coaching a team:
  name: {en: coaching a team, es: entrenar a un equipo}
  words: [youth coach, coaches soccer, coaches football, little league coach, coaches kids, team coach, entrenador de fútbol, entrena a niños]
  sort: pursuit
  interest: sports

salsa and bachata:
  name: {en: salsa and bachata, es: salsa y bachata}
  words: [salsa dancing, bachata, latin dancing, kizomba, dances salsa, baila salsa, baila bachata, bailes latinos]
  sort: dance
  interest: dance
  is_close: true

ballroom dancing:
  name: {en: ballroom dancing, es: bailes de salón}
  words: [ballroom, ballroom dancer, waltz, foxtrot]
  sort: dance
  interest: dance
  is_close: true

flamenco dancing:
  name: {en: flamenco dancing, es: baile flamenco}
  words: [flamenco dance, sevillanas, dances flamenco, bailaora, bailaor, baila flamenco]
  sort: dance
  interest: dance

pole and aerial:
  name: {en: pole and aerial, es: pole dance y aéreos}
  words: [pole dancing, pole fitness, aerial silks, aerial hoop, trapeze, pole dance, telas aéreas, danza aérea]
  sort: dance
  interest: dance

juggling:
  name: {en: juggling, es: malabares}
  words: [juggler, juggles, circus skills, diabolo, malabarista, malabarismo]
  sort: performance

cheerleading:
  name: {en: cheerleading, es: animación deportiva}
  words: [cheerleader, cheer squad, all star cheer, porrista]
  sort: sport
  interest: gymnastics

sim racing:
  name: {en: sim racing, es: simracing}
  words: [iracing, racing simulator, sim racer, assetto corsa, simulador de carreras, simulación de conducción]
  sort: game
  interest: motorsport
  is_close: true
  also: [race-circuit-wall-outline, timed-karting-session]

violin:
  name: {en: violin, es: violín}
  words: [violinist, fiddle, fiddler, plays the violin, violinista, toca el violín]
  sort: instrument
  interest: classical music
  also: [clip-on-music-stand-light, write-through-sheet-music-folder]

cello:
  name: {en: cello, es: violonchelo}
  words: [cellist, plays the cello, violoncello, chelo, chelista, toca el chelo]
  sort: instrument
  interest: classical music
  also: [write-through-sheet-music-folder]

ukulele:
  name: {en: ukulele, es: ukelele}
  words: [uke, ukulele club, plays the ukulele, ukulele group, toca el ukelele]
  sort: instrument
  interest: guitar

bass guitar:
  name: {en: bass guitar, es: bajo eléctrico}
  words: [bassist, plays bass, bass player, electric bass, bajista, toca el bajo]
  sort: instrument
  interest: guitar

banjo and bluegrass:
  name: {en: banjo and bluegrass, es: banjo y bluegrass}
  words: [banjo, bluegrass, old-time music, clawhammer, banjo player, toca el banjo]
  sort: instrument
  interest: guitar

flute:
  name: {en: flute, es: flauta travesera}
  words: [flutist, flautist, plays the flute, piccolo, flautista, flauta traversa, toca la flauta]
  sort: instrument
  interest: classical music

brass band:
  name: {en: brass band, es: banda de música}
  words: [trombone, french horn, tuba, marching band]
  sort: instrument
  interest: music
  also: [clip-on-music-stand-light]

harmonica:
  name: {en: harmonica, es: armónica}
  words: [blues harp, harmonica player, mouth organ, plays harmonica, armonicista, toca la armónica]
  sort: instrument
  interest: music

choir:
  name: {en: choir, es: coro}
  words: [choral singing, sings in a choir, chorister, a cappella, choral society, canta en un coro, orfeón]
  sort: performance
  interest: singing
  is_close: true
  also: [vocal-warm-up-straws]

djing:
  name: {en: DJing, es: pinchar música}
  words: [dj, deejay, djs, mixing records, turntablism, pinchadiscos, mezcla música]
  sort: performance
  interest: music production
  also: [high-fidelity-concert-earplugs]

synthesizers:
  name: {en: synthesizers, es: sintetizadores}
  words: [synths, modular synth, eurorack, analog synths, sintes, sintetizador modular]
  sort: instrument
  interest: music production
  is_close: true
  also: [pocket-beat-sampler]

heavy metal:
  name: {en: heavy metal, es: heavy metal}
  words: [metalhead, metal music, death metal, black metal, thrash, metalero, metalera, música metal]
  sort: music genre
  interest: rock music
  is_close: true
  also: [high-fidelity-concert-earplugs]

country music:
  name: {en: country music, es: música country}
  words: [country and western, country singer, americana, honky tonk, grand ole opry, country fan]
  sort: music genre
  interest: music
  is_close: true

opera:
  name: {en: opera, es: ópera}
  words: [opera lover, opera buff, la traviata, ópera lírica, bel canto]
  sort: music genre
  interest: classical music
  is_close: true
  also: [folding-opera-glasses]

musical theater:
  name: {en: musical theater, es: teatro musical}
  words: [musicals, musical theatre, broadway, west end, show tunes, comedia musical]
  sort: performance
  interest: theater
  is_close: true
  also: [theater-program-binder, touring-musical-seats]

amateur dramatics:
  name: {en: amateur dramatics, es: teatro aficionado}
  words: [am dram, community theater, community theatre, drama club, acts in plays, grupo de teatro, teatro amateur]
  sort: performance
  interest: theater
  is_close: true
  also: [uta-hagen-respect-for-acting]

flamenco music:
  name: {en: flamenco music, es: cante flamenco}
  words: [flamenco, flamenco guitar, cante jondo, guitarra flamenca, peña flamenca]
  sort: music genre
  interest: music

eurovision:
  name: {en: Eurovision, es: Eurovisión}
  words: [eurovision song contest, eurofan, eurovision party, eurovision fan, festival de eurovisión]
  sort: screen
  interest: music

bridge:
  name: {en: bridge, es: bridge}
  words: [contract bridge, duplicate bridge, bridge club, plays bridge, bridge player, juega al bridge]
  sort: game
  interest: card games

poker:
  name: {en: poker, es: póquer}
  words: [texas hold'em, poker night, plays poker, holdem, poker player, juega al póker]
  sort: game
  interest: card games
  is_close: true
  also: [clay-poker-chip-case, roll-out-card-table-mat]

mahjong:
  name: {en: mahjong, es: mahjong}
  words: [mah jongg, mah-jong, mahjongg, riichi, plays mahjong, juega al mahjong]
  sort: game
  interest: board games

dominoes:
  name: {en: dominoes, es: dominó}
  words: [plays dominoes, mexican train, domino player, juega al dominó, partida de dominó]
  sort: game
  interest: board games

spanish card games:
  name: {en: Spanish card games, es: mus y truco}
  words: [mus, truco, tute, brisca, chinchón, baraja española, juega al mus]
  sort: game
  interest: card games
  is_close: true

backgammon:
  name: {en: backgammon, es: backgammon}
  words: [tavla, tavli, plays backgammon, backgammon player, tablas reales, juega al backgammon]
  sort: game
  interest: board games

scrabble:
  name: {en: Scrabble, es: Scrabble}
  words: [scrabble player, plays scrabble, words with friends, juegos de palabras, apalabrados]
  sort: game
  interest: board games

crosswords:
  name: {en: crosswords, es: crucigramas}
  words: [cryptic crosswords, cryptics, does the crossword, cruciverbalist, autodefinidos]
  sort: game
  interest: puzzles
  is_close: true
  also: [year-of-daily-crosswords]

sudoku:
  name: {en: sudoku, es: sudoku}
  words: [sudokus, killer sudoku, number puzzles, kakuro, pasatiempos de lógica]
  sort: game
  interest: puzzles
  is_close: true
  also: [pocket-logic-puzzles]

pub quizzes:
  name: {en: pub quizzes, es: concursos de preguntas}
  words: [pub quiz, trivia, quizzing, trivia night, quiz team]
  sort: game

speedcubing:
  name: {en: speedcubing, es: speedcubing}
  words: [rubik's cube, cubing, speedcuber, cuber, cubo de rubik]
  sort: game
  interest: puzzles
  also: [magnetic-speed-cube]

"magic: the gathering":
  name: {en: "Magic: The Gathering", es: "Magic: El Encuentro"}
  words: [mtg, commander deck, edh, magic cards, cartas magic]
  sort: game
  interest: card games

dungeon mastering:
  name: {en: dungeon mastering, es: dirigir partidas de rol}
  words: [dungeon master, game master, runs a campaign, "runs d&d", máster de rol, director de juego]
  sort: game
  interest: tabletop rpg
  is_close: true
  also: [wooden-game-masters-screen, wipe-clean-battle-map-book]

escape rooms:
  name: {en: escape rooms, es: salas de escape}
  words: [escape games, puzzle hunts, escapista, juegos de escape, escapismo]
  sort: game
  interest: puzzles
  is_close: true
  also: [exit-one-night-escape-box, escape-room-booking-for-friends]

retro gaming:
  name: {en: retro gaming, es: videojuegos retro}
  words: [retro games, old consoles, arcade games, snes, game boy, classic video games, consolas antiguas, recreativas]
  sort: game
  interest: gaming

cozy games:
  name: {en: cozy games, es: videojuegos tranquilos}
  words: [cosy games, cozy gaming, farming games, juegos cozy]
  sort: game
  interest: gaming

romantasy:
  name: {en: romantasy, es: romantasy}
  words: [fantasy romance, fantasía romántica, alas de sangre]
  sort: genre
  interest: fantasy
  is_close: true
  also: [page-turner-remote]

romance novels:
  name: {en: romance novels, es: novela romántica}
  words: [romance books, romance reader, romcom books, reads romance, regency romance, novelas de amor]
  sort: genre
  interest: reading
  is_close: true
  also: [page-turner-remote, padded-paperback-sleeve]

detective fiction:
  name: {en: detective fiction, es: novela policíaca}
  words: [murder mysteries, crime novels, whodunits, cozy mysteries, novela negra, novelas de misterio]
  sort: genre
  interest: reading
  is_close: true
  also: [sherlock-consulting-detective, murdle-logic-mysteries]

jane austen:
  name: {en: Jane Austen, es: Jane Austen}
  words: [austen, janeite, pride and prejudice, mr darcy, orgullo y prejuicio, novelas de austen]
  sort: author
  interest: reading
  is_close: true

shakespeare:
  name: {en: Shakespeare, es: Shakespeare}
  words: [the bard, shakespeare plays, shakespearean, hamlet, obras de shakespeare, teatro isabelino]
  sort: author
  interest: theater
  is_close: true

classic films:
  name: {en: classic films, es: cine clásico}
  words: [old movies, old hollywood, film noir, black and white films, silent films, películas antiguas, cine negro]
  sort: film genre
  interest: movies
  is_close: true
  also: [hitchcock-truffaut-interviews, restored-classic-blu-ray]

podcasting:
  name: {en: podcasting, es: hacer pódcast}
  words: [podcaster, has a podcast, makes a podcast, hosts a podcast, records a podcast, tiene un pódcast, graba un pódcast]
  sort: tech
  interest: technology

novel writing:
  name: {en: novel writing, es: escribir novelas}
  words: [writing a novel, novelist, writes fiction, writing a book, escribe una novela, novelista, escribe relatos]
  sort: pursuit
  interest: writing
  is_close: true
  also: [editors-first-chapter-critique, manuscript-drafting-software]

ancient rome:
  name: {en: ancient Rome, es: antigua Roma}
  words: [roman empire, roman history, the romans, romans, imperio romano, historia de roma, los romanos]
  sort: subject
  interest: history
  is_close: true
  also: [genuine-roman-bronze-coin]

ancient egypt:
  name: {en: ancient Egypt, es: antiguo Egipto}
  words: [egyptology, pharaohs, hieroglyphs, mummies, pyramids, egiptología, faraones, jeroglíficos]
  sort: subject
  interest: history
  is_close: true
  also: [egyptian-tomb-excavation-kit]

vikings:
  name: {en: Vikings, es: vikingos}
  words: [viking history, norse mythology, viking age, norse sagas, mitología nórdica, historia vikinga]
  sort: subject
  interest: history
  is_close: true

world war ii history:
  name: {en: World War II history, es: Segunda Guerra Mundial}
  words: [ww2, wwii, world war 2, second world war, world war two, d-day]
  sort: subject
  interest: history
  is_close: true

historical reenactment:
  name: {en: historical reenactment, es: recreación histórica}
  words: [reenactment, re-enactment, reenactor, renaissance faire, ren faire, living history, ferias medievales]
  sort: pursuit
  interest: history

learning japanese:
  name: {en: learning Japanese, es: aprender japonés}
  words: [studying japanese, japanese language, kanji, jlpt, learns japanese, estudia japonés, idioma japonés]
  sort: language
  interest: languages
  is_close: true
  also: [native-speaker-conversation-lessons]

tarot:
  name: {en: tarot, es: tarot}
  words: [tarot cards, tarot reading, reads tarot, oracle cards, tarot reader, echa las cartas, tarotista]
  sort: pursuit
  interest: astrology

sourdough:
  name: {en: sourdough, es: masa madre}
  words: [sourdough bread, sourdough starter, bakes bread, bread baking, bread making, pan casero, hace pan, panadería casera]
  sort: pursuit
  interest: baking
  also: [banneton-and-lame, danish-dough-whisk]

cake decorating:
  name: {en: cake decorating, es: repostería creativa}
  words: [decorates cakes, sugarcraft, fondant, cookie decorating, royal icing, decora tartas, decora pasteles, decoración de tortas]
  sort: craft
  interest: baking
  is_close: true
  also: [cake-turntable-piping-set]

fermenting:
  name: {en: fermenting, es: fermentados}
  words: [fermentation, ferments, kombucha, sauerkraut, makes kimchi, kefir, fermentación, chucrut]
  sort: pursuit
  interest: cooking

jam making:
  name: {en: jam making, es: mermeladas caseras}
  words: [makes jam, canning, preserving, makes marmalade, chutney, hace mermelada, conservas caseras]
  sort: pursuit
  interest: cooking

smoking meat:
  name: {en: smoking meat, es: ahumados}
  words: [smokes meat, brisket, low and slow, pitmaster, smokes ribs, ahumador, ahúma carne]
  sort: pursuit
  interest: barbecue
  is_close: true
  also: [wireless-meat-probe, pitmaster-brisket-lessons]

fresh pasta:
  name: {en: fresh pasta, es: pasta fresca}
  words: [pasta making, makes pasta, homemade pasta, italian cooking, italian food, hace pasta, cocina italiana, pasta casera]
  sort: food
  interest: cooking
  is_close: true
  also: [gnocchi-board-ravioli-stamps]

mexican cooking:
  name: {en: Mexican cooking, es: cocina mexicana}
  words: [mexican food, makes tortillas, mexican cuisine, comida mexicana, hace tortillas de maíz]
  sort: cuisine
  interest: cooking
  is_close: true
  also: [molcajete-tortilla-press]

indian cooking:
  name: {en: Indian cooking, es: cocina india}
  words: [indian food, makes curry, indian cuisine, comida india, comida hindú]
  sort: cuisine
  interest: cooking
  is_close: true

japanese cooking:
  name: {en: Japanese cooking, es: cocina japonesa}
  words: [japanese food, makes ramen, bento, washoku, comida japonesa]
  sort: cuisine
  interest: asian food
  is_close: true
  also: [kioke-barrel-aged-soy-sauce, stoneware-ramen-bowls]

korean cooking:
  name: {en: Korean cooking, es: cocina coreana}
  words: [korean food, korean bbq, korean cuisine, bibimbap, comida coreana, barbacoa coreana]
  sort: cuisine
  interest: asian food
  is_close: true
  also: [kimchi-fermentation-kit]

middle eastern cooking:
  name: {en: Middle Eastern cooking, es: cocina de Oriente Medio}
  words: [lebanese food, persian cooking, turkish food, middle eastern food, mezze, cocina árabe, comida libanesa]
  sort: cuisine
  interest: cooking
  is_close: true

paella:
  name: {en: paella, es: paellas y arroces}
  words: [makes paella, spanish rice dishes, hace paella, arrocero, paellero]
  sort: food
  interest: cooking
  is_close: true
  also: [carbon-steel-paella-pan]

tinned fish:
  name: {en: tinned fish, es: conservas de pescado}
  words: [canned fish, tinned sardines, anchovies, sardinas en lata, anchoas, laterío]
  sort: food
  interest: fine dining

ice cream making:
  name: {en: ice cream making, es: helados caseros}
  words: [makes ice cream, homemade ice cream, gelato, ninja creami, hace helados, heladería casera]
  sort: pursuit
  interest: baking
  also: [vanilla-bean-paste]

espresso:
  name: {en: espresso, es: espresso en casa}
  words: [home barista, espresso machine, latte art, pulls shots, arte latte, cafetera espresso]
  sort: pursuit
  interest: coffee
  is_close: true
  also: [single-origin-coffee-trio]

coffee roasting:
  name: {en: coffee roasting, es: tueste de café}
  words: [roasts coffee, home roasting, roasts his own beans, roasts her own beans, tuesta café, tostar café]
  sort: pursuit
  interest: coffee
  is_close: true

homebrewing:
  name: {en: homebrewing, es: cerveza casera}
  words: [home brewing, homebrew, brews beer, brews his own beer, home brewer, hace cerveza, elabora cerveza]
  sort: pursuit
  interest: beer
  also: [pressurized-growler]

gin:
  name: {en: gin, es: ginebra}
  words: [gin and tonic, "g&t", craft gin, gin tonic]
  sort: drink
  interest: cocktails
  is_close: true
  also: [gin-botanicals-box]

tequila and mezcal:
  name: {en: tequila and mezcal, es: tequila y mezcal}
  words: [tequila, mezcal, agave spirits, mezcalero]
  sort: drink
  interest: cocktails

vegetable growing:
  name: {en: vegetable growing, es: huerto}
  words: [allotment, vegetable garden, veg patch, grows vegetables, grows veg, kitchen garden, huerta, cultiva verduras]
  sort: pursuit
  interest: gardening
  is_close: true
  also: [hori-hori-knife, heirloom-vegetable-seed-tin]

tomato growing:
  name: {en: tomato growing, es: cultivo de tomates}
  words: [grows tomatoes, heirloom tomatoes, his tomatoes, her tomatoes, tomateras, cultiva tomates]
  sort: pursuit
  interest: gardening
  is_close: true

rose growing:
  name: {en: rose growing, es: cultivo de rosas}
  words: [grows roses, rose garden, her roses, his roses, rosarian, rosales, rosaleda]
  sort: pursuit
  interest: gardening
  is_close: true
  also: [thornproof-rose-gauntlets, copper-plant-labels]

orchids:
  name: {en: orchids, es: orquídeas}
  words: [grows orchids, orchid growing, orchid collector, cultiva orquídeas, orquideario]
  sort: plant
  interest: houseplants
  is_close: true
  also: [brass-plant-mister]

bonsai:
  name: {en: bonsai, es: bonsái}
  words: [bonsai trees, grows bonsai, cultiva bonsáis, bonsaísta]
  sort: plant
  interest: houseplants

cacti and succulents:
  name: {en: cacti and succulents, es: cactus y suculentas}
  words: [cacti, cactus, succulents, lithops, suculentas, crasas]
  sort: plant
  interest: houseplants
  is_close: true

carnivorous plants:
  name: {en: carnivorous plants, es: plantas carnívoras}
  words: [venus flytrap, pitcher plants, nepenthes, sundews, venus atrapamoscas]
  sort: plant
  interest: houseplants

dahlias:
  name: {en: dahlias, es: dalias}
  words: [grows dahlias, cut flower garden, cutting garden, flower farming, cultiva dalias, flores de corte]
  sort: plant
  interest: gardening
  is_close: true
  also: [cutting-garden-seeds]

lawn care:
  name: {en: lawn care, es: cuidado del césped}
  words: [his lawn, her lawn, perfect lawn, lawn stripes, su césped, cortar el césped]
  sort: pursuit
  interest: gardening

pond keeping:
  name: {en: pond keeping, es: estanques}
  words: [koi, koi pond, garden pond, fish pond, keeps koi, carpas koi]
  sort: pursuit
  interest: aquariums

reef keeping:
  name: {en: reef keeping, es: acuario marino}
  words: [reef tank, saltwater tank, marine aquarium, saltwater aquarium, acuario de arrecife]
  sort: pursuit
  interest: aquariums

reptile keeping:
  name: {en: reptile keeping, es: terrariofilia}
  words: [reptiles, bearded dragon, leopard gecko, pet snake, ball python, keeps snakes, dragón barbudo, geckos]
  sort: pursuit
  interest: animals

parrots:
  name: {en: parrots, es: loros}
  words: [budgie, cockatiel, african grey, parakeet, periquitos, agapornis, cotorra]
  sort: animal
  interest: animals

pet rabbits:
  name: {en: pet rabbits, es: conejos domésticos}
  words: [house rabbit]
  sort: animal
  interest: animals

dog agility:
  name: {en: dog agility, es: agility canino}
  words: [agility, dog sports, flyball, dog training, trains dogs, obedience trials, adiestramiento canino]
  sort: pursuit
  interest: dogs
  is_close: true

pigeon racing:
  name: {en: pigeon racing, es: colombofilia}
  words: [racing pigeons, races pigeons, pigeon fancier, keeps pigeons, homing pigeons, palomas mensajeras, colombófilo, palomar]
  sort: pursuit
  interest: animals

goats and sheep:
  name: {en: goats and sheep, es: cabras y ovejas}
  words: [keeps goats, keeps sheep, smallholding, smallholder, homesteading, hobby farm, cría cabras, cría ovejas]
  sort: animal
  interest: animals

hummingbirds:
  name: {en: hummingbirds, es: colibríes}
  words: [feeds hummingbirds, colibrí, picaflores, chuparrosas]
  sort: animal
  interest: birdwatching
  is_close: true

butterflies and moths:
  name: {en: butterflies and moths, es: mariposas y polillas}
  words: [moths, mothing, moth trapping, monarchs, lepidoptera, polillas]
  sort: animal
  interest: insects
  is_close: true
  also: [uv-moth-trap]

mushroom hunting:
  name: {en: mushroom hunting, es: micología}
  words: [mushrooms, fungi, mycology, mushroom foraging, setas, buscar setas, hongos, setero]
  sort: pursuit
  interest: foraging
  is_close: true
  also: [mushroom-knife-with-brush, entangled-life-sheldrake, willow-gathering-basket]

weather watching:
  name: {en: weather watching, es: meteorología}
  words: [meteorology, weather station, cloudspotting, weather nerd, estación meteorológica, cazatormentas]
  sort: pursuit
  interest: science
  also: [brass-ships-barometer]

sauna:
  name: {en: sauna, es: sauna}
  words: [finnish sauna, home sauna, sauna bathing, ir a la sauna, sauna finlandesa]
  sort: outdoor
  interest: self-care

diggers:
  name: {en: diggers, es: excavadoras}
  words: [excavators, construction vehicles, bulldozers, building sites, dump trucks, máquinas de obra, retroexcavadoras]
  sort: vehicle
  interest: toy vehicles
  is_close: true
  also: [working-arm-toy-excavator]

monster trucks:
  name: {en: monster trucks, es: camiones monstruo}
  words: [monster jam, grave digger, camionetas monstruo]
  sort: vehicle
  interest: toy vehicles
  is_close: true

volcanoes:
  name: {en: volcanoes, es: volcanes}
  words: [volcano, volcanology, eruptions, vulcanología]
  sort: subject
  interest: rocks and fossils
  is_close: true

spies:
  name: {en: spies, es: espías}
  words: [spying, secret agents, secret codes, spy gadgets, agente secreto, códigos secretos]
  sort: thing
  also: [invisible-ink-secret-diary, kids-long-range-walkie-talkies]

human body:
  name: {en: human body, es: cuerpo humano}
  words: [anatomy, how the body works, bones and organs, anatomía, esqueletos]
  sort: subject
  interest: science
  is_close: true

fairies:
  name: {en: fairies, es: hadas}
  words: [fairy garden, fairy doors, tinker bell, jardín de hadas]
  sort: thing
  interest: princesses
  also: [fabric-butterfly-wings]

knights and castles:
  name: {en: knights and castles, es: caballeros y castillos}
  words: [knights, king arthur, caballeros medievales]
  sort: subject
  interest: history
  also: [foam-sword-and-dragon-shield]

quilting:
  name: {en: quilting, es: patchwork}
  words: [quilter, quilts, makes quilts, patchworker, acolchado, hace colchas]
  sort: craft
  interest: sewing
  is_close: true
  also: [floral-fat-quarter-bundle, fabric-craft-clips]

cross stitch:
  name: {en: cross stitch, es: punto de cruz}
  words: [cross stitching, cross stitcher, counted stitch, punto cruz, borda en punto de cruz]
  sort: craft
  interest: embroidery
  is_close: true
  also: [sit-on-embroidery-stand, daylight-magnifier-craft-lamp]

bobbin lace:
  name: {en: bobbin lace, es: encaje de bolillos}
  words: [lacemaking, lace making, lacemaker, making lace, bolillos, encajera, hacer encaje]
  sort: craft
  interest: embroidery
  also: [daylight-magnifier-craft-lamp]

weaving:
  name: {en: weaving, es: tejido en telar}
  words: [weaver, weaves, handweaving, tapestry weaving, telar, teje en telar, tapices]
  sort: craft
  interest: crafts

spinning yarn:
  name: {en: spinning yarn, es: hilado a mano}
  words: [handspinning, spinning wheel, spins wool, spins yarn, drop spindle, rueca, hila lana, hilandera]
  sort: craft
  interest: knitting
  also: [yarn-swift-and-winder]

needle felting:
  name: {en: needle felting, es: fieltro con aguja}
  words: [felting, felter, wet felting, felts, afieltrado, lana afieltrada]
  sort: craft
  interest: crafts

macrame:
  name: {en: macrame, es: macramé}
  words: [macrame knotting, macrame wall hangings, makes macrame, hace macramé, nudos decorativos]
  sort: craft
  interest: crafts

dressmaking:
  name: {en: dressmaking, es: corte y confección}
  words: [dressmaker, sews her own clothes, makes her own clothes, makes his own clothes, garment sewing, modista, patronaje, se hace su ropa]
  sort: craft
  interest: sewing
  is_close: true
  also: [tailors-hardwood-clapper, forged-dressmaking-shears]

diamond painting:
  name: {en: diamond painting, es: pintura con diamantes}
  words: [diamond art, diamond dotz, gem painting, cuadros de diamantes, punto diamante]
  sort: craft
  interest: crafts

card making:
  name: {en: card making, es: tarjetería}
  words: [cardmaking, makes cards, papercraft, rubber stamping, hace tarjetas]
  sort: craft
  interest: crafts
  is_close: true

origami:
  name: {en: origami, es: papiroflexia}
  words: [paper folding, folds paper, paper cranes, origamist, plegado de papel, figuras de papel]
  sort: craft
  interest: crafts
  also: [chiyogami-origami-papers]

bookbinding:
  name: {en: bookbinding, es: encuadernación}
  words: [bookbinder, binds books, book binding, rebinding, encuaderna, encuadernador]
  sort: craft
  interest: crafts

printmaking:
  name: {en: printmaking, es: grabado}
  words: [linocut, lino printing, printmaker, block printing, woodcut, linograbado, xilografía]
  sort: craft
  interest: art

watercolor:
  name: {en: watercolor, es: acuarela}
  words: [watercolour, watercolorist, watercolourist, acuarelista]
  sort: craft
  interest: painting
  is_close: true
  also: [cotton-watercolor-paper-block]

oil painting:
  name: {en: oil painting, es: pintura al óleo}
  words: [paints in oils, oil paints, oil painter, oils on canvas, óleo, pinta al óleo]
  sort: craft
  interest: painting
  is_close: true
  also: [plein-air-painting-day]

urban sketching:
  name: {en: urban sketching, es: dibujo urbano}
  words: [urban sketcher, sketches buildings, travel sketching, sketches in cafes, cuaderno de viaje, dibuja en la calle]
  sort: craft
  interest: drawing
  is_close: true
  also: [pocket-watercolor-field-box]

film photography:
  name: {en: film photography, es: fotografía analógica}
  words: [analog photography, analogue photography, shoots film, "35mm", darkroom, film cameras, revela carretes, cuarto oscuro]
  sort: craft
  interest: photography
  also: [fast-black-and-white-film]

astrophotography:
  name: {en: astrophotography, es: astrofotografía}
  words: [astrophotographer, photographs the stars, night sky photography, milky way photography, fotografía nocturna, fotografía las estrellas]
  sort: tech
  interest: space

wildlife photography:
  name: {en: wildlife photography, es: fotografía de fauna}
  words: [bird photography, wildlife photographer, photographs birds, nature photography, fotografía de aves, fotografía de naturaleza]
  sort: outdoor
  interest: photography
  is_close: true
  also: [wildlife-photographer-portfolio]

woodturning:
  name: {en: woodturning, es: torneado de madera}
  words: [wood turning, woodturner, wood lathe, turns bowls, pen turning, tornero de madera, torno de madera]
  sort: craft
  interest: woodworking

wood carving:
  name: {en: wood carving, es: talla de madera}
  words: [whittling, whittles, woodcarver, spoon carving, carves spoons, carves wood, tallar madera, tallista]
  sort: craft
  interest: woodworking
  also: [sloyd-whittling-knife]

blacksmithing:
  name: {en: blacksmithing, es: forja}
  words: [blacksmith, forging, bladesmith, makes knives, herrería, herrero, forja cuchillos]
  sort: craft

welding:
  name: {en: welding, es: soldadura}
  words: [welds, metalworking, metal fabrication, tig welding]
  sort: craft
  interest: diy

leatherwork:
  name: {en: leatherwork, es: marroquinería}
  words: [leathercraft, leatherworking, leather working, leather craft, makes wallets, trabaja el cuero, artesanía en cuero]
  sort: craft
  interest: crafts

stained glass:
  name: {en: stained glass, es: vitrales}
  words: [stained glass making, leaded glass, copper foiling, vidrieras, vitralista]
  sort: craft
  interest: crafts

resin art:
  name: {en: resin art, es: resina epoxi}
  words: [epoxy resin, resin crafts, resin casting, resin jewelry, manualidades con resina, arte en resina]
  sort: craft
  interest: crafts

soap making:
  name: {en: soap making, es: jabonería artesanal}
  words: [soapmaking, makes soap, cold process soap, soap maker, hace jabones, hacer jabón]
  sort: craft
  interest: crafts

furniture restoration:
  name: {en: furniture restoration, es: restauración de muebles}
  words: [restores furniture, upcycling furniture, furniture flipping, refinishing furniture, upcycles furniture, restaura muebles, recicla muebles]
  sort: craft
  interest: diy

miniature painting:
  name: {en: miniature painting, es: pintura de miniaturas}
  words: [warhammer, "40k", paints miniatures, wargaming, paints minis, age of sigmar, pinta miniaturas, wargames]
  sort: craft
  interest: model building
  also: [dual-action-airbrush-and-compressor]

model railways:
  name: {en: model railways, es: modelismo ferroviario}
  words: [model trains, model railroad, model railroading, train layout, hornby, maqueta de trenes, ferromodelismo]
  sort: craft
  interest: trains

scale modeling:
  name: {en: scale modeling, es: maquetas a escala}
  words: [scale models, scale modelling, airfix, model aircraft kits, model tanks, plastic kits, modelismo estático, maquetista]
  sort: craft
  interest: model building
  is_close: true
  also: [single-blade-sprue-nippers]

dollhouse miniatures:
  name: {en: dollhouse miniatures, es: casas de muñecas en miniatura}
  words: [dolls house, miniaturist, makes miniatures, miniature rooms, miniaturista, miniaturismo]
  sort: craft
  interest: model building
  also: [lit-alley-book-nook]

radio control models:
  name: {en: radio control models, es: radiocontrol}
  words: [rc cars, rc planes, radio controlled, rc crawler, model flying, rc models, aeromodelismo, coches rc]
  sort: tech
  interest: model building

stamp collecting:
  name: {en: stamp collecting, es: filatelia}
  words: [stamps, philately, philatelist, collects stamps, stamp collector, colecciona sellos, estampillas, filatelista]
  sort: collecting
  interest: collecting

coin collecting:
  name: {en: coin collecting, es: numismática}
  words: [coins, numismatics, numismatist, coin collector, collects coins, colecciona monedas, monedas antiguas]
  sort: collecting
  interest: collecting
  also: [genuine-roman-bronze-coin, birth-year-proof-coin-set]

sports cards:
  name: {en: sports cards, es: cromos deportivos}
  words: [baseball cards, football cards, basketball cards, topps]
  sort: collecting
  interest: collecting
  also: [baseball-card-packs-binder]

fountain pens:
  name: {en: fountain pens, es: plumas estilográficas}
  words: [pen collector, collects pens, fountain pen ink, estilográficas, plumas fuente]
  sort: collecting
  interest: journaling
  also: [blown-glass-dip-pen]

mechanical keyboards:
  name: {en: mechanical keyboards, es: teclados mecánicos}
  words: [custom keyboards, builds keyboards, keycaps, keyboard building, teclados custom, monta teclados]
  sort: tech
  interest: technology
  also: [resin-artisan-keycap]

ham radio:
  name: {en: ham radio, es: radioafición}
  words: [amateur radio, radio ham, ham operator, shortwave, morse code, radioaficionado, onda corta]
  sort: tech
  interest: electronics projects

home lab:
  name: {en: home lab, es: servidores caseros}
  words: [homelab, self-hosting, home server, home automation, home assistant, domótica, servidor en casa]
  sort: tech
  interest: technology
  is_close: true
  also: [programmable-nfc-stickers, pocket-label-maker]

hi-fi:
  name: {en: hi-fi, es: alta fidelidad}
  words: [audiophile, hifi, stereo system, high-end audio, audiófilo, equipo de sonido]
  sort: tech
  interest: music
  also: [record-and-stylus-care-kit]

classic cars:
  name: {en: classic cars, es: autos clásicos}
  words: [vintage cars, restoring a car, car restoration, hot rods, muscle cars, coches clásicos, restaura coches]
  sort: vehicle
  interest: cars
  is_close: true
  also: [motor-museum-day]

car detailing:
  name: {en: car detailing, es: detailing de autos}
  words: [detailing, polishes his car, washing his car, valeting, auto detailing, pulir el coche, estética automotriz]
  sort: pursuit
  interest: cars
  also: [car-detailing-brushes, twisted-loop-drying-towel]

plane spotting:
  name: {en: plane spotting, es: avistamiento de aviones}
  words: [planespotting, plane spotter, avgeek, flightradar, watches planes, spotter de aviones, ver aviones]
  sort: pursuit
  interest: aviation
  is_close: true
  also: [airband-radio-receiver, retired-aircraft-skin-tag]

trainspotting:
  name: {en: trainspotting, es: afición ferroviaria}
  words: [train spotting, trainspotter, railfan, railfanning, steam trains, steam engines, trenes de vapor, aficionado al ferrocarril]
  sort: pursuit
  interest: trains
  is_close: true
  also: [heritage-steam-ride-for-two, golden-age-railway-poster]

tractors:
  name: {en: tractors, es: tractores antiguos}
  words: [vintage tractors, old tractors, tractor restoration, tractor shows, restores tractors, tractores clásicos, restaura tractores]
  sort: vehicle

cosplay:
  name: {en: cosplay, es: cosplay}
  words: [cosplayer, cosplaying, makes costumes, prop making, foam armor, hace cosplay, hace disfraces]
  sort: craft
  interest: anime
  also: [cordless-rotary-finishing-tool]

nail art:
  name: {en: nail art, es: arte de uñas}
  words: [does nails, does her own nails, gel nails, nail designs, decoración de uñas, se hace las uñas]
  sort: craft
  interest: makeup
  also: [nail-art-stamping-kit]

lock picking:
  name: {en: lock picking, es: ganzuado deportivo}
  words: [lockpicking, locksport, picks locks, lock picker, ganzúas, abrir candados]
  sort: tech
  interest: puzzles

metal detecting:
  name: {en: metal detecting, es: detección de metales}
  words: [metal detector, detectorist, detector de metales, detectorista, busca tesoros]
  sort: outdoor
  also: [glass-lidded-specimen-case]

sea glass:
  name: {en: sea glass, es: vidrio marino}
  words: [beachcombing, beachcomber, seaglass, collects shells, shell collecting, cristales de mar, colecciona conchas]
  sort: collecting
  interest: beach
