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

softball:
  name: {en: softball, es: sóftbol}
  words: [fastpitch, slowpitch, softball player, softball pitcher, softbol, softbolista]
  sort: sport
  interest: baseball

lacrosse:
  name: {en: lacrosse, es: lacrosse}
  words: [lacrosse player, lax player, box lacrosse, jugador de lacrosse]
  sort: sport
  interest: sports

amateur wrestling:
  name: {en: amateur wrestling, es: lucha olímpica}
  words: [high school wrestling, wrestling team, freestyle wrestling, folkstyle, greco-roman, lucha grecorromana]
  sort: sport
  interest: martial arts

track and field:
  name: {en: track and field, es: atletismo en pista}
  words: [track team, sprinter, hurdler, pole vault, shot put, long jump, velocista, salto de longitud, vallista]
  sort: sport
  interest: running

field hockey:
  name: {en: field hockey, es: hockey sobre hierba}
  words: [field hockey player, hockey hierba, hockey sobre césped, hockey césped]
  sort: sport
  interest: sports

daily walking:
  name: {en: daily walking, es: salir a caminar}
  words: [power walking, nordic walking, step count, mall walker, walking group, marcha nórdica, caminatas diarias]
  sort: outdoor
  interest: hiking

herb growing:
  name: {en: herb growing, es: cultivo de aromáticas}
  words: [herb garden, herb gardener, growing herbs, plantas aromáticas, huerto de hierbas]
  sort: plant
  interest: gardening

fruit growing:
  name: {en: fruit growing, es: cultivo de frutales}
  words: [orchard, orchardist, fruit trees, citrus trees, fig trees, árboles frutales, limoneros]
  sort: plant
  interest: gardening

splitting firewood:
  name: {en: splitting firewood, es: hacer leña}
  words: [chopping wood, woodpile, log splitting, wood stove, cortar leña, partir leña, estufa de leña]
  sort: pursuit
  interest: nature

animal fostering:
  name: {en: animal fostering, es: acogida de animales}
  words: [fosters kittens, fosters dogs, foster kittens, shelter volunteer, animal rescue volunteer, casa de acogida de animales, protectora de animales]
  sort: animal
  interest: animals

duck keeping:
  name: {en: duck keeping, es: cría de patos}
  words: [pet ducks, backyard ducks, runner ducks, keeps ducks, keeps geese, cría patos, patos domésticos]
  sort: animal
  interest: chickens

tortoise keeping:
  name: {en: tortoise keeping, es: cuidado de tortugas de tierra}
  words: [pet tortoise, tortoise owner, sulcata, hermann's tortoise, tortuga de tierra, tortuga mediterránea]
  sort: animal
  interest: animals

western riding:
  name: {en: western riding, es: monta vaquera}
  words: [barrel racing, barrel racer, team roping, rodeo rider, reining, doma vaquera, charrería, monta western]
  sort: sport
  interest: horses

motorboating:
  name: {en: motorboating, es: navegación a motor}
  words: [pontoon boat, speedboat, powerboat, motorboat, boater, lancha, barco a motor]
  sort: vehicle
  interest: sailing

off-roading:
  name: {en: off-roading, es: Todoterreno}
  words: [4x4, jeeping, jeep wrangler, overlanding, green laning, off-roader, rutas 4x4]
  sort: vehicle
  interest: cars

curling:
  name: {en: curling, es: curling}
  words: [curler, curling club, bonspiel, jugador de curling]
  sort: sport
  interest: sports

obstacle racing:
  name: {en: obstacle racing, es: carreras de obstáculos}
  words: [spartan race, tough mudder, mud run, obstacle course racing, carrera espartana]
  sort: sport
  interest: fitness

calisthenics:
  name: {en: calisthenics, es: calistenia}
  words: [street workout, bodyweight training, muscle-up, hand balancing, calisténico]
  sort: sport
  interest: fitness

handball:
  name: {en: handball, es: balonmano}
  words: [team handball, handball player, balonmanista, hándbol, jugador de balonmano]
  sort: sport
  interest: sports

water polo:
  name: {en: water polo, es: waterpolo}
  words: [water polo player, waterpolista, polo acuático]
  sort: sport
  interest: swimming

gundog training:
  name: {en: gundog training, es: adiestramiento de perros de caza}
  words: [bird dog, gun dog, gundog, field trials, retriever training, perro de muestra, perros de caza]
  sort: animal
  interest: dogs

snowshoeing:
  name: {en: snowshoeing, es: raquetas de nieve}
  words: [snowshoes, snowshoer, winter hiking, rutas con raquetas, senderismo invernal]
  sort: outdoor
  interest: hiking

crabbing and clamming:
  name: {en: crabbing and clamming, es: marisqueo recreativo}
  words: [crabbing, clamming, clam digging, crab pots, shellfishing, coger almejas, pescar cangrejos, mariscar]
  sort: outdoor
  interest: fishing

cricut crafting:
  name: {en: cricut crafting, es: Plóter de corte}
  words: [cricut, silhouette cameo, cutting machine, vinyl decals, heat transfer vinyl, plotter de corte, vinilo textil]
  sort: craft
  interest: crafts

adult coloring:
  name: {en: adult coloring, es: Colorear para adultos}
  words: [coloring books, colouring books, adult colouring, colorist, colorear mandalas, libros de colorear]
  sort: craft
  interest: drawing

needlepoint:
  name: {en: needlepoint, es: Bordado en cañamazo}
  words: [needlepointing, needlepointer, tapestry stitching, petit point, medio punto, cañamazo]
  sort: craft
  interest: embroidery

machine embroidery:
  name: {en: machine embroidery, es: Bordado a máquina}
  words: [embroidery machine, monogramming, embroidery digitizing, bordadora, máquina de bordar]
  sort: craft
  interest: sewing

basket weaving:
  name: {en: basket weaving, es: Cestería}
  words: [basketry, basket making, willow weaving, basket maker, cestero, cestera, tejer mimbre]
  sort: craft
  interest: crafts

natural dyeing:
  name: {en: natural dyeing, es: Tintes naturales}
  words: [plant dyeing, indigo dyeing, eco printing, shibori, tie-dye, tintorería natural, estampación botánica]
  sort: craft
  interest: crafts

upholstery:
  name: {en: upholstery, es: Tapicería}
  words: [reupholstering, upholsterer, reupholstery, tapizar, tapicero, tapicera]
  sort: craft
  interest: diy

laser engraving:
  name: {en: laser engraving, es: Grabado láser}
  words: [laser cutter, laser cutting, glowforge, xtool, laser engraver, corte láser, grabadora láser]
  sort: tech
  interest: crafts

knife making:
  name: {en: knife making, es: Cuchillería artesanal}
  words: [knifemaking, bladesmithing, knife maker, forged in fire, cuchillero, hacer cuchillos]
  sort: craft
  interest: diy

sculpting:
  name: {en: sculpting, es: Escultura}
  words: [sculptor, sculptress, clay sculpting, figure sculpting, escultor, escultora, modelado en barro]
  sort: craft
  interest: art

gunpla:
  name: {en: gunpla, es: Maquetas Gunpla}
  words: [gundam models, gundam kits, mecha models, gunpla builder, maquetas de gundam]
  sort: craft
  interest: model building

antiquing:
  name: {en: antiquing, es: Antigüedades y rastros}
  words: [antique hunting, antiques, flea markets, estate sales, car boot sales, thrifting, anticuarios, mercadillos de antigüedades]
  sort: collecting
  interest: vintage

action figures:
  name: {en: action figures, es: Figuras de acción}
  words: [action figure collector, funko pops, funko, marvel legends, anime figures, toy photography, coleccionista de figuras, funkos]
  sort: collecting
  interest: collecting

postcard collecting:
  name: {en: postcard collecting, es: Coleccionismo de postales}
  words: [postcrossing, deltiology, old postcards, postcard collector, postales antiguas, cartofilia]
  sort: collecting
  interest: collecting

typewriters:
  name: {en: typewriters, es: Máquinas de escribir}
  words: [typewriter, typewriter collector, olivetti, smith corona, máquina de escribir]
  sort: collecting
  interest: writing

rock tumbling:
  name: {en: rock tumbling, es: Pulido de piedras}
  words: [rock tumbler, lapidary, stone polishing, rock polishing, lapidario, pulir piedras]
  sort: craft
  interest: rocks and fossils

scooters and vespas:
  name: {en: scooters and vespas, es: Vespas y escúteres clásicos}
  words: [vespa, lambretta, scooterist, moped rider, vespista, motos vespa]
  sort: vehicle
  interest: motorcycles

pc building:
  name: {en: pc building, es: Montaje de ordenadores}
  words: [pc builder, custom pc, building computers, overclocking, montar ordenadores, pc por piezas]
  sort: tech
  interest: technology

video making:
  name: {en: video making, es: Creación de vídeo}
  words: [filmmaking, filmmaker, youtuber, vlogging, vlogger, videographer, cortometrajes, grabar vídeos, videógrafo]
  sort: tech
  interest: photography

karaoke:
  name: {en: karaoke, es: Karaoke}
  words: [karaoke night, karaoke singer, karaoke bar, noraebang, cantar en el karaoke]
  sort: performance
  interest: singing

tap dancing:
  name: {en: tap dancing, es: Claqué}
  words: [tap dance, tap dancer, tap class, tap shoes, bailar claqué]
  sort: dance
  interest: dance

belly dancing:
  name: {en: belly dancing, es: Danza del vientre}
  words: [belly dance, bellydance, belly dancer, raqs sharqi, danza oriental]
  sort: dance
  interest: dance

zumba:
  name: {en: zumba, es: Zumba}
  words: [dance fitness, jazzercise, zumba instructor, zumba class, baile fitness, clases de zumba]
  sort: dance
  interest: dance

hip hop dance:
  name: {en: hip hop dance, es: Baile urbano}
  words: [street dance, breakdancing, breakdancer, b-boy, b-girl, popping and locking, danza urbana, break dance]
  sort: dance
  interest: dance

bagpipes:
  name: {en: bagpipes, es: Gaita}
  words: [bagpiper, bagpiping, pipe band, highland pipes, gaitero, gaitera, gaita gallega]
  sort: instrument
  interest: music

church organ:
  name: {en: church organ, es: Órgano de iglesia}
  words: [organist, pipe organ, plays the organ, organista, órgano de tubos]
  sort: instrument
  interest: piano

mandolin:
  name: {en: mandolin, es: Mandolina}
  words: [mandolinist, mandolin player, bandurria, mandolinista, tocar la mandolina]
  sort: instrument
  interest: guitar

harp:
  name: {en: harp, es: Arpa}
  words: [harpist, lever harp, celtic harp, pedal harp, arpista, arpa celta]
  sort: instrument
  interest: music

improv:
  name: {en: improv, es: Improvisación teatral}
  words: [improv comedy, improv class, improv troupe, improviser, impro, teatro de improvisación]
  sort: performance
  interest: theater

music festivals:
  name: {en: music festivals, es: Festivales de música}
  words: [festivalgoer, raves, raver, edm, glastonbury, coachella, festivalero, festivalera]
  sort: pursuit
  interest: music

blues:
  name: {en: blues, es: Blues}
  words: [blues music, blues fan, delta blues, chicago blues, slide guitar, música blues]
  sort: genre
  interest: music

punk:
  name: {en: punk, es: Punk}
  words: [punk rock, pop punk, hardcore punk, punk rocker, punki, música punk]
  sort: genre
  interest: rock music

rock painting:
  name: {en: rock painting, es: Pintar piedras}
  words: [painted rocks, kindness rocks, pebble painting, dot mandalas, piedras pintadas]
  sort: craft
  interest: painting

nativity scenes:
  name: {en: nativity scenes, es: belenismo}
  words: [nativity sets, nativity collector, belenista, monta el belén, arma el pesebre, portal de belén]
  sort: collecting
  interest: faith

paint pouring:
  name: {en: paint pouring, es: Pintura fluida}
  words: [acrylic pouring, fluid art, pour painting, dutch pour, arte fluido, pouring acrílico]
  sort: craft
  interest: painting

gluten-free cooking:
  name: {en: gluten-free cooking, es: cocina sin gluten}
  words: [gluten-free baking, gluten free, celiac, coeliac, celíaco, celíaca, sin gluten, sin tacc]
  sort: cuisine
  interest: cooking

canning and preserving:
  name: {en: canning and preserving, es: conservas caseras}
  words: [home canning, pickling, canner, makes pickles, hacer conservas, embotar, encurtidos caseros]
  sort: food
  interest: cooking

asado:
  name: {en: asado, es: asado criollo}
  words: [argentine barbecue, argentinian asado, asador, parrillero, hace asados, asado argentino, asado uruguayo]
  sort: food
  interest: barbecue

cofradías:
  name: {en: cofradías, es: cofradías y Semana Santa}
  words: [holy week brotherhood, holy week processions, cofrade, cofradía, costalero, nazareno, hermandad de semana santa, capillita]
  sort: pursuit
  interest: faith

village life:
  name: {en: village life, es: el pueblo}
  words: [ancestral village, home village, su pueblo, vida de pueblo, casa del pueblo, fiestas del pueblo]
  sort: pursuit

spanish cooking:
  name: {en: spanish cooking, es: cocina española}
  words: [spanish food, tapas, spanish cuisine, tapeo, comida española, cocina de cuchara, tortilla de patatas]
  sort: cuisine
  interest: cooking

jamón:
  name: {en: jamón, es: jamón ibérico}
  words: [iberian ham, spanish ham, serrano ham, jamón serrano, cortar jamón, cortador de jamón, pata negra]
  sort: food
  interest: fine dining

latin american cooking:
  name: {en: latin american cooking, es: cocina latinoamericana}
  words: [latin food, latin american food, comida criolla, comida latina, venezuelan food, colombian food, peruvian food, cuban food, arepas, empanadas]
  sort: cuisine
  interest: cooking

matcha:
  name: {en: matcha, es: matcha}
  words: [matcha latte, matcha lattes, japanese tea ceremony, té matcha, ceremonia del té]
  sort: drink
  interest: tea

bourbon:
  name: {en: bourbon, es: bourbon}
  words: [kentucky bourbon, bourbon collector, bourbon trail, rye whiskey, whisky americano]
  sort: drink
  interest: whisky

rum:
  name: {en: rum, es: ron}
  words: [aged rum, rum lover, tiki drinks, tiki cocktails, ron añejo]
  sort: drink
  interest: cocktails

alcohol-free drinks:
  name: {en: alcohol-free drinks, es: bebidas sin alcohol}
  words: [mocktails, mocktail, zero proof, non-alcoholic drinks, cócteles sin alcohol]
  sort: drink

book club:
  name: {en: book club, es: club de lectura}
  words: [book group, reading group, bookclub, grupo de lectura, tertulia literaria]
  sort: pursuit
  interest: reading

word games:
  name: {en: word games, es: juegos de palabras}
  words: [wordle, spelling bee game, word puzzles, word searches, wordsearch, sopas de letras, pasapalabra]
  sort: game
  interest: puzzles

letter writing:
  name: {en: letter writing, es: escribir cartas}
  words: [pen pals, penpal, snail mail, writes letters, amigos por correspondencia]
  sort: pursuit
  interest: writing

american civil war:
  name: {en: american civil war, es: guerra de Secesión}
  words: [us civil war, civil war buff, gettysburg, guerra civil estadounidense]
  sort: subject
  interest: history

tudor history:
  name: {en: tudor history, es: los Tudor}
  words: [the tudors, henry viii, anne boleyn, tudor england, enrique viii, ana bolena]
  sort: subject
  interest: history

medieval history:
  name: {en: medieval history, es: historia medieval}
  words: [middle ages, medievalist, medieval europe, edad media, románico, medievalista]
  sort: subject
  interest: history

archaeology:
  name: {en: archaeology, es: arqueología}
  words: [archeology, archaeologist, ancient ruins, prehistory, arqueólogo, arqueóloga, prehistoria, yacimientos]
  sort: subject
  interest: history

stargazing:
  name: {en: stargazing, es: observar las estrellas}
  words: [amateur astronomy, backyard astronomy, amateur astronomer, stargazer, astronomía amateur, astrónomo aficionado, mirar las estrellas]
  sort: outdoor
  interest: space

learning spanish:
  name: {en: learning spanish, es: aprender español}
  words: [studying spanish, spanish lessons, spanish learner, estudia español, aprende español]
  sort: language
  interest: languages

learning french:
  name: {en: learning french, es: aprender francés}
  words: [studying french, french lessons, french learner, francophile, estudia francés, aprende francés]
  sort: language
  interest: languages

learning italian:
  name: {en: learning italian, es: aprender italiano}
  words: [studying italian, italian lessons, italian learner, estudia italiano, aprende italiano]
  sort: language
  interest: languages

learning english:
  name: {en: learning english, es: aprender inglés}
  words: [studying english as a second language, english learner, esl student, estudia inglés, aprende inglés, clases de inglés]
  sort: language
  interest: languages

sign language:
  name: {en: sign language, es: lengua de signos}
  words: [learning asl, american sign language, british sign language, lengua de señas, lenguaje de señas]
  sort: language
  interest: languages

bible study:
  name: {en: bible study, es: estudio bíblico}
  words: [bible group, scripture study, reads the bible, bible journaling, lee la biblia, grupo bíblico]
  sort: pursuit
  interest: faith

catholic devotion:
  name: {en: catholic devotion, es: devoción católica}
  words: [devout catholic, prays the rosary, daily mass, muy católica, muy católico, reza el rosario, misa diaria]
  sort: pursuit
  interest: faith

jewish traditions:
  name: {en: jewish traditions, es: tradiciones judías}
  words: [judaica, keeps shabbat, shabbat dinner, observant jewish, torah study, celebra shabat, judaísmo]
  sort: pursuit
  interest: faith

islamic devotion:
  name: {en: islamic devotion, es: devoción islámica}
  words: [practicing muslim, devout muslim, reads the quran, musulmán practicante, musulmana practicante, lee el corán]
  sort: pursuit
  interest: faith

road trips:
  name: {en: road trips, es: viajes por carretera}
  words: [road trip, road tripping, roadtrips, route 66, rutas en coche, viajes en auto]
  sort: pursuit
  interest: travel

national parks:
  name: {en: national parks, es: parques nacionales}
  words: [national park trips, visiting national parks, visita parques nacionales]
  sort: outdoor
  interest: travel

cold plunging:
  name: {en: cold plunging, es: baños de hielo}
  words: [ice baths, cold plunge, wim hof, cold water therapy, inmersión en agua fría]
  sort: pursuit
  interest: self-care

crystals:
  name: {en: crystals, es: cristales y cuarzos}
  words: [healing crystals, crystal collector, collects crystals, cuarzos, piedras energéticas]
  sort: collecting
  interest: astrology

elevators:
  name: {en: elevators, es: ascensores}
  words: [elevator, escalators, lifts and escalators, obsessed with lifts, ascensor, escaleras mecánicas]
  sort: vehicle

potion making:
  name: {en: potion making, es: hacer pociones}
  words: [potions, making potions, mud kitchen, pociones, pócimas, potingues]
  sort: pursuit

taking things apart:
  name: {en: taking things apart, es: desmontar cosas}
  words: [takes things apart, takes everything apart, tinkerer, desmonta todo, desarmar cosas, desarma todo]
  sort: pursuit

titanic:
  name: {en: titanic, es: el Titanic}
  words: [the titanic, ocean liners, shipwrecks, transatlánticos, naufragios]
  sort: subject
  interest: history

buses and subways:
  name: {en: buses and subways, es: autobuses y metro}
  words: [bus spotting, public transit, subway maps, tube map, metro maps, transit nerd, líneas de metro, líneas de autobús]
  sort: vehicle
  interest: trains

animal masks and puppets:
  name: {en: animal masks and puppets, es: máscaras y marionetas de animales}
  words: [therian, therians, quadrobics, dragon puppets, fursuit, furry fandom, máscaras therian]
  sort: craft
  interest: crafts

game streaming:
  name: {en: game streaming, es: hacer directos de videojuegos}
  words: [twitch streamer, streams on twitch, streamer, streams games, hace directos, streamear]
  sort: tech
  interest: gaming

virtual reality:
  name: {en: virtual reality, es: realidad virtual}
  words: [vr headset, vr games, meta quest, beat saber, gafas de realidad virtual, gafas vr]
  sort: game
  interest: gaming

flight simulators:
  name: {en: flight simulators, es: simuladores de vuelo}
  words: [flight sim, flight simulator, flight simming, simulador de vuelo, simulación aérea]
  sort: game
  interest: gaming

hosting dinner parties:
  name: {en: hosting dinner parties, es: recibir invitados en casa}
  words: [dinner parties, loves hosting, loves entertaining, tablescaping, supper club, anfitriona, anfitrión, organizar cenas]
  sort: pursuit
  interest: cooking

theme parks:
  name: {en: theme parks, es: parques de atracciones}
  words: [roller coasters, rollercoasters, coaster enthusiast, amusement parks, montañas rusas, parques temáticos]
  sort: pursuit

ant keeping:
  name: {en: ant keeping, es: cría de hormigas}
  words: [ant keeper, keeps ants, ant colony, ant farm, formicarium, myrmecology, ants, hormigas, hormiguero, mirmecología]
  sort: animal
  interest: insects

conlangs:
  name: {en: conlangs, es: lenguas inventadas}
  words: [conlang, conlanger, conlanging, constructed languages, invents languages, invented language, toki pona, ideolenguas, inventa idiomas, lenguas construidas]
  sort: language
  interest: languages

goalkeeping:
  name: {en: goalkeeping, es: portería de fútbol}
  words: [goalkeeper, soccer goalie, plays in goal, goalkeepers, portero de fútbol, portera de fútbol, guardameta, juega de portero, juega de arquero]
  sort: sport
  interest: soccer

parkour:
  name: {en: parkour, es: parkour}
  words: [freerunning, free running, freerunner, traceur, traceuse, hace parkour, arte del desplazamiento]
  sort: sport
  interest: fitness

pro wrestling:
  name: {en: pro wrestling, es: lucha libre}
  words: [professional wrestling, wrestling fan, watches wrestling, the wrestling, aew, indie wrestling, luchador, luchadores, cmll, las luchas, pressing catch]
  sort: performance
  interest: sports

bmx:
  name: {en: bmx, es: BMX}
  words: [bmx riding, bmx rider, bmx racing, bmx bike, bmxer, pump track, dirt jumps, bicicross, bici bmx, ciclismo bmx]
  sort: sport
  interest: cycling

lighthouses:
  name: {en: lighthouses, es: faros}
  words: [lighthouse, lighthouse lover, lighthouse keeper, pharology, visits lighthouses, faros marítimos, farero, visita faros, ruta de los faros]
  sort: subject
  interest: architecture

bat watching:
  name: {en: bat watching, es: murciélagos}
  words: [bats, bat lover, bat walks, bat surveys, bat group, pipistrelles, fruit bats, murciélago, quirópteros, observar murciélagos]
  sort: animal
  interest: nature

podcast listening:
  name: {en: podcast listening, es: escuchar pódcasts}
  words: [podcasts, listens to podcasts, podcast addict, history podcasts, podcast fan, escucha podcasts, pódcasts de historia, oyente de podcasts]
  sort: pursuit

radio listening:
  name: {en: radio listening, es: escuchar la radio}
  words: [radio 4, radio 3, talk radio, listens to the radio, npr, shipping forecast, radio plays, escucha la radio, oye la radio, radionovelas, radioyente]
  sort: pursuit

northern soul:
  name: {en: northern soul, es: northern soul}
  words: [soul all-nighters, wigan casino, soulie, rare soul, soul weekender, música soul, bailar soul]
  sort: genre
  interest: music

wild camping:
  name: {en: wild camping, es: vivac}
  words: [wild camper, wild camps, bivvying, bivouac, dispersed camping, stealth camping, bothying, acampada libre, vivaquear, dormir al raso]
  sort: outdoor
  interest: camping

canasta and rummy:
  name: {en: canasta and rummy, es: canasta y rummy}
  words: [canasta, gin rummy, rummy, rummikub, hand and foot card game, burako, buraco, juega a la canasta, juega al rummy]
  sort: game
  interest: card games

reggae and ska:
  name: {en: reggae and ska, es: reggae y ska}
  words: [reggae, ska, dub reggae, rocksteady, 2 tone ska, bob marley, dancehall, música jamaicana, música reggae]
  sort: genre
  interest: music

sumo:
  name: {en: sumo, es: sumo japonés}
  words: [sumo wrestling, grand sumo, sumo fan, basho, rikishi, yokozuna, luchadores de sumo, torneos de sumo]
  sort: sport
  interest: martial arts

snail keeping:
  name: {en: snail keeping, es: caracoles mascota}
  words: [snails, pet snail, pet snails, giant african land snail, isopods, woodlice, roly polies, cría caracoles, caracol de mascota, bichos bola, isópodos]
  sort: animal
  interest: insects

bubble tea:
  name: {en: bubble tea, es: té de burbujas}
  words: [boba, boba tea, milk tea, pearl milk tea, tapioca pearls, té boba, té de perlas, té con tapioca]
  sort: drink
  interest: tea

aqua aerobics:
  name: {en: aqua aerobics, es: aquagym}
  words: [water aerobics, aquafit, aquacise, aqua zumba, aqua jogging, gimnasia acuática, acuagym, aquaeróbic, hidrogimnasia]
  sort: sport
  interest: swimming

zine making:
  name: {en: zine making, es: fanzines}
  words: [zines, zine, zinester, makes zines, risograph, zine fair, fanzine, fanzinera, autoedición, risografía]
  sort: craft
  interest: art

bones and taxidermy:
  name: {en: bones and taxidermy, es: huesos y taxidermia}
  words: [taxidermy, taxidermist, bone collecting, collects bones, animal skulls, vulture culture, taxidermia, colecciona huesos, cráneos de animales, osteología]
  sort: collecting
  interest: nature

quiz shows:
  name: {en: quiz shows, es: concursos de la tele}
  words: [game shows, tv quizzes, jeopardy, university challenge, only connect, wheel of fortune, saber y ganar, concursos de televisión]
  sort: genre
  interest: tv series

stunt scootering:
  name: {en: stunt scootering, es: scooter freestyle}
  words: [stunt scooter, scootering, trick scooter, pro scooter, scooter tricks, scooter kid, patinete freestyle, patinete de trucos, trucos con el patinete]
  sort: sport
  interest: skateboarding

donkeys:
  name: {en: donkeys, es: burros}
  words: [donkey, donkey sanctuary, keeps donkeys, miniature donkeys, burro, asnos, santuario de burros]
  sort: animal
  interest: animals

capoeira:
  name: {en: capoeira, es: capoeira}
  words: [capoeirista, capoeira angola, capoeira regional, berimbau, batizado, roda de capoeira, hace capoeira]
  sort: sport
  interest: martial arts

canaries and finches:
  name: {en: canaries and finches, es: canarios y jilgueros}
  words: [canaries, pet canary, zebra finches, keeps finches, aviary, canary breeder, canaricultura, cría canarios, jilgueros, pajarera, canaricultor]
  sort: animal
  interest: animals

axe throwing:
  name: {en: axe throwing, es: lanzamiento de hacha}
  words: [throws axes, axe thrower, hatchet throwing, knife throwing, axe league, tiro con hacha, lanzar hachas, lanzamiento de cuchillos]
  sort: sport
  interest: darts

airsoft and paintball:
  name: {en: airsoft and paintball, es: airsoft y paintball}
  words: [airsoft, paintball, airsofter, milsim, paintballing, speedsoft, juega airsoft, partidas de airsoft]
  sort: sport
  interest: sports

stop motion:
  name: {en: stop motion, es: animación stop motion}
  words: [stop-motion, stop motion films, claymation, brickfilms, lego animation, animación con plastilina, animación fotograma a fotograma, cuadro por cuadro]
  sort: craft
  interest: movies

ferrets:
  name: {en: ferrets, es: hurones}
  words: [ferret, pet ferret, ferret owner, keeps ferrets, hurón, hurona, hurón doméstico]
  sort: animal
  interest: animals

tarantulas and spiders:
  name: {en: tarantulas and spiders, es: tarántulas y arañas}
  words: [tarantula, tarantulas, spiders, jumping spider, pet spider, arachnids, arañas, araña saltarina, arácnidos, tarántula mascota]
  sort: animal
  interest: insects

paint by numbers:
  name: {en: paint by numbers, es: pintar por números}
  words: [painting by numbers, paint by number, paint-by-numbers, pintura por números, cuadros por números]
  sort: craft
  interest: painting

gold panning:
  name: {en: gold panning, es: bateo de oro}
  words: [pans for gold, panning for gold, gold prospecting, prospector, gold rush, buscar oro, batear oro, buscador de oro]
  sort: outdoor
  interest: rocks and fossils

dragon boating:
  name: {en: dragon boating, es: barco dragón}
  words: [dragon boat, dragon boat racing, dragon boater, dragonboat, outrigger paddling, bote dragón, rema en barco dragón]
  sort: sport
  interest: kayaking

debating:
  name: {en: debating, es: debate competitivo}
  words: [debate team, debate club, debater, speech and debate, model un, mock trial, toastmasters, club de debate, liga de debate, oratoria, modelo de naciones unidas]
  sort: performance
  interest: politics

karting:
  name: {en: karting, es: karting}
  words: [go-karting, go karts, go-kart, kart racing, races karts, karts, kartismo, corre en karting]
  sort: sport
  interest: motorsport

falconry:
  name: {en: falconry, es: cetrería}
  words: [falconer, birds of prey, harris hawk, flies hawks, cetrero, aves rapaces, halcones, halconero]
  sort: animal
  interest: birdwatching

graffiti:
  name: {en: graffiti, es: grafiti}
  words: [street art, graffiti art, graffiti writer, spray paint art, muralist, banksy, grafitero, grafitera, arte urbano, muralismo, pinta murales]
  sort: craft
  interest: art

beatboxing:
  name: {en: beatboxing, es: beatbox}
  words: [beatboxer, beat boxing, beatboxes, vocal percussion, percusión vocal, hace beatbox]
  sort: performance
  interest: hip hop

slacklining:
  name: {en: slacklining, es: slackline}
  words: [slackliner, slack line, highlining, highline, tightrope walking, cinta tensa, funambulismo]
  sort: sport
  interest: climbing

investing:
  name: {en: investing, es: inversión en bolsa}
  words: [stock market, share market, trading stocks, day trading, index funds, personal finance, invierte en bolsa, bolsa de valores, finanzas personales, fondos indexados]
  sort: subject

halloween decorating:
  name: {en: halloween decorating, es: decoración de Halloween}
  words: [halloween, spooky season, home haunt, home haunter, pumpkin carving, noche de brujas, tallar calabazas, fan de halloween]
  sort: pursuit
  interest: horror

drag:
  name: {en: drag, es: arte drag}
  words: [drag queen, drag king, does drag, drag shows, rupaul, drag performer, transformismo, transformista, hace drag]
  sort: performance
  interest: makeup

goth:
  name: {en: goth, es: cultura gótica}
  words: [goths, goth music, goth style, darkwave, gothic fashion, elder goth, estilo gótico, es gótica, rock gótico]
  sort: genre
  interest: rock music

screen printing:
  name: {en: screen printing, es: serigrafía}
  words: [screenprinting, silkscreen, screen printer, screen prints, prints t-shirts, serigrafista, serigrafiar, estampa camisetas]
  sort: craft
  interest: art

knife sharpening:
  name: {en: knife sharpening, es: afilado de cuchillos}
  words: [sharpening knives, sharpens knives, whetstones, pocket knives, pocketknives, knife collector, afilar cuchillos, afila cuchillos, colecciona navajas, piedras de afilar]
  sort: pursuit
  interest: diy

mini golf:
  name: {en: mini golf, es: minigolf}
  words: [crazy golf, miniature golf, putt-putt, putt putt, adventure golf, golfito, golf en miniatura]
  sort: game
  interest: golf

parcheesi and ludo:
  name: {en: parcheesi and ludo, es: parchís}
  words: [parcheesi, ludo, pachisi, ludo king, juega parqués, juega al parchís, parchís y oca]
  sort: game
  interest: board games

ghost hunting:
  name: {en: ghost hunting, es: investigación paranormal}
  words: [paranormal, ghost hunter, haunted places, ghost stories, ghost tours, ghost adventures, cazafantasmas, psicofonías, casas encantadas, cuarto milenio]
  sort: pursuit
  interest: horror

cryptids and ufos:
  name: {en: cryptids and ufos, es: críptidos y ovnis}
  words: [bigfoot, sasquatch, mothman, cryptids, cryptozoology, loch ness monster, ufos, ufology, ovnis, ufología, criptozoología, pie grande, chupacabras]
  sort: subject
  interest: science fiction

flags:
  name: {en: flags, es: banderas}
  words: [vexillology, world flags, flags of the world, vexillologist, collects flags, vexilología, banderas del mundo, colecciona banderas]
  sort: subject
  interest: geography

songwriting:
  name: {en: songwriting, es: composición de canciones}
  words: [songwriter, writes songs, singer-songwriter, writes lyrics, lyricist, compone canciones, escribe canciones, cantautor, cantautora, letrista]
  sort: pursuit
  interest: music

football stickers:
  name: {en: football stickers, es: cromos de fútbol}
  words: [panini stickers, panini album, soccer stickers, match attax, world cup stickers, cromos, álbum de figuritas, figuritas del mundial, estampas del mundial, álbum panini, adrenalyn]
  sort: collecting
  interest: soccer

fingerboarding:
  name: {en: fingerboarding, es: fingerboard}
  words: [fingerboards, tech deck, tech decks, finger skateboard, finger skate, skate de dedos, patineta de dedos, monopatín de dedos]
  sort: game
  interest: skateboarding

crows and ravens:
  name: {en: crows and ravens, es: cuervos y urracas}
  words: [crows, corvids, feeds crows, magpies, jackdaws, befriending crows, cuervos, córvidos, urracas]
  sort: animal
  interest: birdwatching

foosball:
  name: {en: foosball, es: futbolín}
  words: [table football, table soccer, foosball table, metegol, taca taca, futbolito de mesa, fulbito de mesa, juega al futbolín]
  sort: game
  interest: soccer

african violets:
  name: {en: african violets, es: violetas africanas}
  words: [african violet, saintpaulia, streptocarpus, gesneriads, violeta africana, cultiva violetas]
  sort: plant
  interest: houseplants

sweet peas:
  name: {en: sweet peas, es: guisantes de olor}
  words: [sweet pea growing, grows sweet peas, sweetpeas, lathyrus, guisante de olor, arvejillas, chícharo de olor]
  sort: plant
  interest: gardening

moss and lichens:
  name: {en: moss and lichens, es: musgos y líquenes}
  words: [moss, mosses, lichen, lichens, bryology, mossarium, terrarium making, musgo, musgos, líquenes, hace terrarios]
  sort: plant
  interest: nature

ship spotting:
  name: {en: ship spotting, es: observación de barcos}
  words: [shipspotting, ship spotter, watching ships, container ships, cargo ships, lake freighters, marinetraffic, tugboats, ver barcos, buques, barcos mercantes, remolcadores]
  sort: vehicle
  interest: sailing

soap operas:
  name: {en: soap operas, es: telenovelas}
  words: [telenovela, turkish soaps, turkish dramas, coronation street, eastenders, emmerdale, daytime soaps, culebrones, teleseries, novelas turcas, series turcas]
  sort: genre
  interest: tv series

reality tv:
  name: {en: reality tv, es: realities}
  words: [reality shows, love island, real housewives, big brother show, selling sunset, the traitors, telerrealidad, gran hermano, isla de las tentaciones, casa de los famosos]
  sort: genre
  interest: tv series

raves and dance music:
  name: {en: raves and dance music, es: música electrónica y raves}
  words: [goes to raves, techno, drum and bass, house music, trance music, clubbing, música electrónica, tecno, ruta del bakalao]
  sort: genre
  interest: music

marble runs:
  name: {en: marble runs, es: circuitos de canicas}
  words: [marble run, marble races, gravitrax, rube goldberg, chain reactions, domino toppling, pistas de canicas, carreras de canicas, reacciones en cadena]
  sort: game
  interest: science

indian classical dance:
  name: {en: indian classical dance, es: danza clásica india}
  words: [bharatanatyam, kathak, odissi, kuchipudi, arangetram, mohiniyattam, danza india, danza hindú]
  sort: dance
  interest: dance

sausage making and curing:
  name: {en: sausage making and curing, es: embutidos caseros}
  words: [sausage making, makes sausages, home charcuterie, curing meat, makes salami, biltong, makes jerky, cures bacon, hace chorizos, salames caseros, hace embutido, chacinados]
  sort: food
  interest: cooking

christmas movies:
  name: {en: christmas movies, es: películas navideñas}
  words: [hallmark movies, hallmark channel, christmas films, holiday movies, christmas romcoms, pelis de navidad, películas de navidad, comedias navideñas]
  sort: genre
  interest: movies

sea shanties:
  name: {en: sea shanties, es: canciones marineras}
  words: [sea shanty, shanty singing, shanty crew, shanties, sea songs, shantyman, salomas, habaneras, cantos marineros]
  sort: genre
  interest: singing

folk dancing:
  name: {en: folk dancing, es: bailes folclóricos}
  words: [folk dance, morris dancing, ceilidh, scottish country dancing, square dancing, contra dancing, polka dancing, ballet folklórico, danzas folclóricas, baila jotas, cueca, baila folclore, marinera norteña]
  sort: dance
  interest: dance

unicycling:
  name: {en: unicycling, es: monociclo}
  words: [unicycle, unicyclist, rides a unicycle, mountain unicycling, monociclista, monta en monociclo, uniciclo]
  sort: sport
  interest: cycling

model rocketry:
  name: {en: model rocketry, es: cohetería}
  words: [model rockets, rocketry, launches rockets, estes rockets, water rockets, cohetes de agua, modelismo espacial, lanza cohetes]
  sort: tech
  interest: space

pigeons:
  name: {en: pigeons, es: palomas urbanas}
  words: [feral pigeons, city pigeons, pet pigeon, feeds the pigeons, pigeon rescue, pet doves, palomas de la plaza, paloma mascota, rescata palomas]
  sort: animal
  interest: birdwatching

silversmithing:
  name: {en: silversmithing, es: orfebrería}
  words: [silversmith, metalsmithing, metalsmith, goldsmithing, silver clay, makes silver rings, orfebre, platería, trabaja la plata, arcilla de plata]
  sort: craft
  interest: jewelry making
