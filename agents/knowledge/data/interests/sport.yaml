running:
  name: {en: running, es: correr}
  words:
    en: [running, runner, goes running, likes to run, loves to run, jogging, jogger, jogs, marathon, marathons, marathoner, parkrun, 5k runs, track and field, triathlon, triathlete, half marathon, ultramarathon, ultras, couch to 5k, trail running, ironman, strava, cross country, 10ks, first 10k, first 5k]
    es: [correr, corredor, corredora, sale a correr, maratón, maratones, maratonista, atletismo, trotar, footing, triatlón, carreras populares, media maratón, trail]
  product_words:
    en: [running, runner, marathon, jogging, hydration vest, race bib, medal hanger, anti-chafe]
    es: [running, correr, corredor, maratón, atletismo, chaleco de hidratación, portadorsal, medallero]
  queries:
    en: [running belt, running socks, running light, marathon medal hanger, massage roller]
    es: [cinturón running, calcetines running, luz para correr, medallero maratón, rodillo de masaje]
  neighbours: [fitness, hiking, cycling]
  involves: [exercise]

cycling:
  name: {en: cycling, es: ciclismo}
  words:
    en: [cycling, cyclist, bike, bikes, biking, bicycle, bicycles, mountain biking, mountain biker, mtb, bmx, tour de france, cycles, road bike, gravel bike, lycra, zwift, cycle, e-bike]
    es: [ciclismo, ciclista, bici, bicis, bicicleta, bicicletas, pedalear, btt, cicloturismo, cicla, la vuelta ciclista, mountain bike]
  product_words:
    en: [cycling, cyclist, bicycle, bike, pannier, handlebar, mtb, bmx, chainring]
    es: [ciclismo, ciclista, bicicleta, bici, manillar, manubrio, sillín, mtb]
  queries:
    en: [bike multi tool, bike light set, cycling gloves, handlebar bag, bike computer]
    es: [multiherramienta bicicleta, luces bicicleta, guantes ciclismo, bolsa manillar, ciclocomputador]
  child_queries:
    en: [kids bike bell, bike wheel lights, kids bike helmet]
    es: [timbre bicicleta infantil, luces rueda bicicleta, casco bicicleta infantil]
  neighbours: [fitness, running, camping]
  involves: [exercise]

swimming:
  name: {en: swimming, es: natación}
  words:
    en: [swimming, swimmer, swims, swim, swim team, open water, wild swimming, water polo, laps, cold water dips, lido]
    es: [natación, nadar, nadador, nadadora, aguas abiertas, waterpolo, aquagym, nada todos los días, la piscina, va a nadar, alberca, pileta]
  product_words:
    en: [swim, swimming, swimmer, kickboard, pull buoy, tow float, changing robe, pool toy]
    es: [natación, nadador, nadar, gorro de piscina, pull buoy, boya de natación, juguete de piscina, bañador]
  queries:
    en: [swim goggles, swim bag, microfiber swim towel, swim training fins]
    es: [gafas natación, mochila natación, toalla microfibra, aletas natación]
  child_queries:
    en: [pool diving toys, kids swim goggles, kids hooded towel]
    es: [juguetes de piscina, gafas natación niños, poncho toalla infantil]
  neighbours: [fitness, beach, diving]
  involves: [exercise]

fitness:
  name: {en: fitness, es: fitness}
  words:
    en: [fitness, gym, gym rat, works out, working out, workout, workouts, weightlifting, lifts weights, lifting, crossfit, bodybuilding, powerlifting, calisthenics, exercising, peloton, spin class, weights, lifts, gymbro, gym bro, hiit, strength training, deadlifts, hyrox, work out, keeping fit, staying fit]
    es: [gimnasio, pesas, hacer ejercicio, hace ejercicio, musculación, culturismo, calistenia, halterofilia, entrenamiento funcional, hacer pesas, spinning, el gym, entrenar, ponerse en forma]
  product_words:
    en: [fitness, gym, workout, dumbbell, kettlebell, resistance band, weightlifting, foam roller, massage gun, jump rope, protein shaker]
    es: [fitness, gimnasio, mancuerna, pesa rusa, banda de resistencia, musculación, crossfit, pistola de masaje, rodillo de masaje]
  queries:
    en: [resistance bands set, gym bag, massage gun, fitness tracker, protein shaker]
    es: [bandas de resistencia, bolsa gimnasio, pistola de masaje, pulsera de actividad, shaker proteína]
  neighbours: [running, yoga, sports]
  involves: [exercise]

soccer:
  name: {en: soccer, es: fútbol}
  words:
    en: [soccer, footy, footie, footballer, premier league, champions league, arsenal, liverpool fc, man united, manchester united, man city, chelsea fc, tottenham, messi, ronaldo, chelsea fan, everton, newcastle united, supports liverpool, liverpool fan, spurs fan, supports spurs, follows spurs, aston villa, west ham, leeds united, celtic fc, man utd, five a side, 5 a side, sunday league, world cup, mls, mbappe, haaland, supports chelsea, wrexham]
    es: [fútbol, futbolista, futbolero, futbolera, futsal, real madrid, barça, fc barcelona, boca juniors, river plate, hincha de boca, hincha de river, chivas, atleti, maradona, betis, del madrid, del atlético, fulbo, del américa, fut, futbol sala, al américa, cruz azul, colo colo, peñarol, la selección, el barsa, del sevilla, del athletic, san lorenzo, atlético nacional, fucho, pichanga, del barcelona, de boca, de river, a la pelota]
  product_words:
    en: [soccer, goalkeeper, shin guard, premier league, fifa, messi, ronaldo, foosball, subbuteo]
    es: [fútbol, futbolista, espinillera, guantes de portero, futbolín, metegol, messi, real madrid, boca juniors]
  queries:
    en: [soccer ball, soccer scarf, soccer history book, soccer rebounder, tabletop foosball]
    es: [balón de fútbol, bufanda fútbol, libro de fútbol, camiseta fútbol, futbolín de mesa]
  child_queries:
    en: [kids soccer ball, kids soccer goal, hover soccer ball]
    es: [balón fútbol niños, portería infantil, balón flotante]
  neighbours: [sports, fitness]

football:
  name: {en: football, es: fútbol americano}
  words:
    en: [football, american football, nfl, super bowl, quarterback, college football, fantasy football, tailgating, dallas cowboys, packers, steelers, kansas city chiefs, 49ers, philadelphia eagles, patriots, bills fan, eagles fan, cowboys fan, chiefs fan, bears fan, lions fan, giants fan, jets fan, vikings fan, broncos, seahawks, bengals, buffalo bills, chicago bears, detroit lions, tailgate, mahomes, tom brady]
    es: [fútbol americano, futbol bandera, tocho bandera, tochito, supertazón, mariscal de campo]
  product_words:
    en: [football, nfl, quarterback, super bowl, tailgate, gridiron, touchdown, kicking tee]
    es: [fútbol americano, nfl, super bowl, quarterback, touchdown, tochito, flag football, mariscal de campo]
  queries:
    en: [official size football, nfl blanket, football history book, nfl cap]
    es: [balón fútbol americano, manta nfl, gorra nfl, jersey nfl]
  child_queries:
    en: [flag football set, foam football, youth football gloves]
    es: [set flag football, balón americano espuma, guantes americano niños]
  neighbours: [sports, barbecue]

basketball:
  name: {en: basketball, es: baloncesto}
  words:
    en: [basketball, nba, wnba, shoots hoops, shooting hoops, march madness, lakers, celtics, knicks, lebron, steph curry, michael jordan, hoops, bulls fan, warriors fan, golden state, 76ers, raptors fan, kobe]
    es: [baloncesto, básquet, básquetbol, basquetbolista, baloncestista, juega al basket, euroliga, basket]
  product_words:
    en: [basketball, nba, wnba, backboard, mini hoop, dribble, lakers, celtics]
    es: [baloncesto, básquet, básquetbol, nba, canasta de baloncesto, minibasket, lakers, aro de basket]
  queries:
    en: [indoor outdoor basketball, mini basketball hoop, nba jersey, basketball book]
    es: [balón baloncesto, mini canasta baloncesto, camiseta nba, libro baloncesto]
  child_queries:
    en: [kids basketball hoop, glow basketball, youth basketball]
    es: [canasta baloncesto infantil, balón baloncesto luminoso, balón minibasket]
  neighbours: [sports, sneakers, fitness]

baseball:
  name: {en: baseball, es: béisbol}
  words:
    en: [baseball, mlb, softball, little league, t-ball, tee ball, yankees, red sox, dodgers, mets, chicago cubs, ballparks, cubs fan, the cubs, phillies, astros, braves, orioles, white sox, blue jays, padres fan, mariners]
    es: [béisbol, beisbolista, beisbolero, sóftbol, grandes ligas, pelotero, beis]
  product_words:
    en: [baseball, mlb, softball, ballpark, batting glove, batting tee, tee ball, yankees, dodgers]
    es: [béisbol, sóftbol, mlb, beisbolista, guante de bateo, bate de béisbol, yankees, dodgers]
  queries:
    en: [baseball glove, baseball cards, ballpark map, baseball display case]
    es: [guante béisbol, tarjetas béisbol, gorra mlb, bate béisbol]
  child_queries:
    en: [tee ball set, kids baseball glove, baseball card pack]
    es: [set béisbol infantil, guante béisbol niños, bate espuma]
  neighbours: [sports, collecting]

tennis:
  name: {en: tennis, es: tenis}
  words:
    en: [tennis, tennis player, wimbledon, federer, djokovic, serena williams, badminton, plays squash, squash]
    es: [tenis, tenista, roland garros, nadal, alcaraz, copa davis]
  product_words:
    en: [tennis racket, tennis racquet, tennis ball, tennis bag, tennis player, tennis trainer, overgrip, wimbledon, vibration dampener]
    es: [raqueta de tenis, pelota de tenis, raquetero, tenista, overgrip, antivibrador, wimbledon, entrenador de tenis]
  queries:
    en: [tennis bag, tennis trainer, tennis overgrip, tennis ball hopper]
    es: [raquetero tenis, entrenador de tenis, overgrip tenis, pelotas de tenis]
  child_queries:
    en: [kids tennis racket, tetherball tennis set, foam tennis balls]
    es: [raqueta tenis infantil, tenis con poste, pelotas tenis espuma]
  neighbours: [padel, pickleball, sports]

padel:
  name: {en: padel, es: pádel}
  words:
    en: [padel, padel player, plays padel, padel tennis, paddle tennis, premier padel]
    es: [padelero, padelera, padelista, juega al pádel, jugar al pádel, world padel tour]
  product_words:
    en: [padel, padel racket, padel ball, padel bag, bullpadel, ball pressurizer, overgrip, padel grip]
    es: [pádel, pala de pádel, paletero, paleta de pádel, bullpadel, presurizador de pelotas, overgrip, pelota de pádel]
  queries:
    en: [padel bag, padel racket, padel ball pressurizer, padel overgrip]
    es: [paletero pádel, pala de pádel, presurizador pelotas, overgrip pádel]
  neighbours: [tennis, pickleball, fitness]
  involves: [exercise]

pickleball:
  name: {en: pickleball, es: pickleball}
  words:
    en: [pickleball, pickle ball, pickleballer, pickleball player, plays pickleball, dinking]
    es: [juega pickleball, juega al pickleball, jugar pickleball, jugador de pickleball, jugadora de pickleball]
  product_words:
    en: [pickleball, pickle ball, pickleball paddle, pickleball net, pickleball bag, dink, paddle eraser, selkirk]
    es: [pickleball, pala de pickleball, paleta de pickleball, red de pickleball, pelota de pickleball, bolsa de pickleball, raqueta de pickleball, selkirk]
  queries:
    en: [pickleball paddle set, pickleball bag, pickleball balls, portable pickleball net]
    es: [palas pickleball, bolsa pickleball, pelotas pickleball, red pickleball]
  neighbours: [tennis, padel, table tennis]
  involves: [exercise]

golf:
  name: {en: golf, es: golf}
  words:
    en: [golf, golfer, golfing, golfs, driving range, pga, ryder cup, tiger woods, the golf course, his handicap, her handicap, 18 holes, the masters]
    es: [golfista, juega al golf, juega golf, jugar al golf, campo de golf, minigolf]
  product_words:
    en: [golf, golfer, putter, putting mat, putting green, divot tool, ball marker, headcover, chipping net, titleist]
    es: [golf, golfista, putter, alfombra de putt, arreglapiques, marcador de bola, titleist, palo de golf]
  queries:
    en: [golf putting mat, golf balls, golf accessories set, golf rangefinder, golf towel]
    es: [alfombra putt golf, bolas de golf, accesorios golf, telémetro golf, toalla golf]
  neighbours: [sports, tennis]

cricket:
  name: {en: cricket, es: críquet}
  words:
    en: [cricket, cricketer, test cricket, the ashes, t20, kohli, batsman, wicketkeeper]
    es: [críquet, juega al críquet, juega críquet, jugador de críquet, jugadora de críquet]
  product_words:
    en: [cricket bat, cricket ball, cricket set, cricketer, wicket, wisden, cricket bag, cricket glove, batsman]
    es: [críquet, bate de cricket, pelota de cricket, set de cricket, wicket, wisden, guante de cricket, bolsa de cricket]
  queries:
    en: [cricket ball, cricket book, cricket bat, cricket bag]
    es: [pelota de cricket, libro de críquet, bate de cricket, bolsa de cricket]
  child_queries:
    en: [kids cricket set, soft cricket ball, junior cricket bat]
    es: [set cricket infantil, pelota cricket blanda, bate cricket junior]
  neighbours: [sports, rugby]

rugby:
  name: {en: rugby, es: rugby}
  words:
    en: [rugby, rugby union, rugby league, six nations, all blacks, springboks, rugger, nrl]
    es: [rugbier, rugbista, los pumas, seis naciones, juega al rugby, tercer tiempo]
  product_words:
    en: [rugby, rugby ball, scrum cap, six nations, all blacks, springboks, kicking tee, rugby boot]
    es: [rugby, balón de rugby, pelota de rugby, los pumas, all blacks, seis naciones, casco de rugby, rugbier]
  queries:
    en: [rugby ball, rugby shirt, rugby book, rugby kit bag]
    es: [balón de rugby, camiseta rugby, libro de rugby, bolsa rugby]
  child_queries:
    en: [junior rugby ball, tag rugby set, foam rugby ball]
    es: [balón rugby infantil, cinturones tag rugby, balón rugby espuma]
  neighbours: [sports, fitness]

hockey:
  name: {en: hockey, es: hockey}
  words:
    en: [hockey, ice hockey, field hockey, nhl, stanley cup, maple leafs, bruins, canadiens, gretzky, oilers, canucks, blackhawks, red wings, leafs, habs]
    es: [hockey sobre hielo, hockey sobre césped, hockey hierba, hockey patines, las leonas, juega al hockey]
  product_words:
    en: [hockey, nhl, hockey puck, hockey stick, stickhandling, stanley cup, skate guard, hockey tape]
    es: [hockey, nhl, disco de hockey, palo de hockey, stick de hockey, bocha de hockey, patín de hockey, stanley cup]
  queries:
    en: [hockey training puck, nhl beanie, hockey book, table hockey game]
    es: [palo de hockey, bolsa hockey, gorro nhl, hockey de mesa]
  child_queries:
    en: [knee hockey set, street hockey set, hover hockey]
    es: [mini hockey infantil, set hockey calle, hockey mesa niños]
  neighbours: [sports, fitness]

volleyball:
  name: {en: volleyball, es: voleibol}
  words:
    en: [volleyball, volley ball, beach volleyball, volleyballer, libero, spikeball]
    es: [voleibol, vóley, vóleibol playa, volei, voleibolista, balonvolea, vóley playa]
  product_words:
    en: [volleyball, beach volleyball, volleyball net, volleyball knee pad, spikeball, roundnet, spike trainer, passing sleeve]
    es: [voleibol, vóley, balón de voleibol, red de voleibol, rodillera de voleibol, spikeball, roundnet, vóley playa]
  queries:
    en: [beach volleyball, volleyball knee pads, volleyball trainer, volleyball net set]
    es: [balón voleibol, rodilleras voleibol, entrenador voleibol, red voleibol]
  child_queries:
    en: [lightweight youth volleyball, youth volleyball kneepads, glow volleyball]
    es: [balón voleibol ligero, rodilleras voleibol niños, balón voleibol luminoso]
  neighbours: [sports, beach, fitness]

martial arts:
  name: {en: martial arts, es: artes marciales}
  words:
    en: [martial arts, karate, judo, taekwondo, jiu jitsu, bjj, boxing, kickboxing, muay thai, mma, ufc, kung fu, black belt, wrestling, krav maga, wwe, capoeira, aikido]
    es: [artes marciales, boxeo, boxeador, boxeadora, karateca, yudo, judoca, cinturón negro, lucha libre, defensa personal]
  product_words:
    en: [martial art, karate, judo, taekwondo, jiu jitsu, bjj, boxing, muay thai, mma, punching bag, hand wrap]
    es: [artes marciales, karate, judo, taekwondo, jiu jitsu, boxeo, muay thai, mma]
  queries:
    en: [boxing reflex ball, boxing gloves, karate belt display, focus mitts]
    es: [pelota reflejos boxeo, guantes de boxeo, expositor cinturones karate, manoplas boxeo]
  child_queries:
    en: [kids punching bag, rebreakable board, kids boxing gloves]
    es: [saco boxeo infantil, tabla rompimiento reutilizable, guantes boxeo niños]
  neighbours: [fitness, sports, meditation]

skateboarding:
  name: {en: skateboarding, es: skate}
  words:
    en: [skateboarding, skateboard, skateboards, skateboarder, skater, skatepark, skate park, longboard, longboarding, tony hawk, skates, skating, roller skating, rollerblading]
    es: [skate, monopatín, patineta, patinetas, anda en skate, tabla de skate, patinaje, patinar, patines]
  product_words:
    en: [skateboard, skateboarding, longboard, skate tool, grip tape, fingerboard, tech deck, skate helmet, skate bearing]
    es: [skate, skateboard, monopatín, patineta, longboard, fingerboard, tech deck, lija de skate]
  queries:
    en: [skate tool, cruiser skateboard, skateboard bearings, wooden fingerboard]
    es: [herramienta skate, skate cruiser, rodamientos skate, fingerboard madera]
  child_queries:
    en: [kids skateboard, kids skate pads, fingerboard ramp set]
    es: [monopatín infantil, protecciones skate niños, rampa fingerboard]
  neighbours: [surfing, sneakers, cycling]
  involves: [exercise]

gymnastics:
  name: {en: gymnastics, es: gimnasia}
  words:
    en: [gymnastics, gymnast, tumbling, cartwheels, acrobatics, cheerleading, cheerleader, simone biles]
    es: [gimnasia artística, gimnasia rítmica, gimnasta, gimnasia deportiva, acrobacia, acrobacias, volteretas]
  product_words:
    en: [gymnastics, gymnast, leotard, balance beam, tumbling mat, air track, parallette, cheerleading]
    es: [gimnasia rítmica, gimnasia artística, gimnasta, maillot de gimnasia, barra de equilibrio, colchoneta de gimnasia, air track, cinta de gimnasia]
  queries:
    en: [gymnastics mat, gymnastics bag, gymnastics medal holder, wooden parallettes]
    es: [colchoneta gimnasia, mochila gimnasia rítmica, medallero gimnasia, paralelas madera]
  child_queries:
    en: [gymnastics ribbon, folding balance beam, kids gymnastics leotard]
    es: [cinta gimnasia rítmica, barra equilibrio plegable, maillot gimnasia infantil]
  neighbours: [dance, ballet, fitness]
  involves: [exercise]

motorsport:
  name: {en: motorsport, es: automovilismo}
  words:
    en: [motorsport, motorsports, formula 1, formula one, f1, nascar, indycar, motor racing, karting, go-karting, le mans, verstappen, lewis hamilton, sim racing, grand prix, mclaren, drag racing, lando norris]
    es: [automovilismo, fórmula uno, carreras de autos, carreras de coches, fernando alonso, checo pérez, colapinto, turismo carretera, rally]
  product_words:
    en: [formula 1, formula one, f1, motorsport, nascar, grand prix, le mans, racing wheel, slot car, red bull racing]
    es: [fórmula 1, f1, automovilismo, nascar, gran premio, scalextric, volante de carreras, red bull racing]
  queries:
    en: [formula 1 model, formula 1 book, f1 team cap, race track art]
    es: [maqueta fórmula 1, libro fórmula 1, gorra f1, cuadro circuito f1]
  child_queries:
    en: [slot car set, toy race car, lego speed champions]
    es: [pista scalextric, coche carreras juguete, lego speed champions]
  neighbours: [cars, motorcycles, model building]

darts:
  name: {en: darts, es: dardos}
  words:
    en: [darts, dartboard, darts player, darts league, plays darts, luke littler]
    es: [dardos, juega a los dardos, tirar dardos, liga de dardos, diana de dardos, dardero]
  product_words:
    en: [dartboard, dart board, steel tip dart, soft tip dart, tungsten dart, dart flight, dart case, dart set, winmau]
    es: [dardo, diana electrónica, diana de sisal, diana magnética, dardo de tungsteno, pluma de dardo, estuche de dardos, winmau]
  queries:
    en: [tungsten dart set, bristle dartboard, dart case, dart scoreboard]
    es: [dardos tungsteno, diana de sisal, estuche dardos, diana electrónica]
  neighbours: [table tennis, board games, sports]

table tennis:
  name: {en: table tennis, es: tenis de mesa}
  words:
    en: [table tennis, ping pong, ping-pong, pingpong, table tennis player, plays table tennis]
    es: [tenis de mesa, pimpón, pin pon, tenismesista, juega al ping pong, jugar ping pong]
  product_words:
    en: [table tennis, ping pong, ping-pong, pingpong, table tennis bat, ping pong paddle, ping pong net, table tennis robot]
    es: [tenis de mesa, ping pong, ping-pong, pimpón, pala de ping pong, paleta de ping pong, red de ping pong, pelota de ping pong]
  queries:
    en: [table tennis paddle, retractable pingpong net, table tennis robot, table tennis balls]
    es: [pala ping pong, red ping pong, robot ping pong, pelotas ping pong]
  child_queries:
    en: [ping pong trainer, portable pingpong set, mini table tennis]
    es: [entrenador ping pong, ping pong portátil, mini ping pong]
  neighbours: [tennis, pickleball, darts]

sports:
  name: {en: sports, es: deportes}
  words:
    en: [sports, sport, sporty, athlete, athletic, sports fan, olympics, espn]
    es: [deporte, deportes, deportista, atleta, hace deporte, juegos olímpicos, olimpiadas]
  product_words:
    en: [sports fan, sports trivia, sports bag, sports bottle, stadium seat, athlete, agility ladder, cornhole, lawn game, olympic]
    es: [deporte, deportista, bolsa deportiva, botella deportiva, asiento de estadio, escalera de agilidad, olímpico, toalla deportiva]
  queries:
    en: [sports duffel bag, sports trivia game, sports water bottle, stadium seat]
    es: [bolsa de deporte, trivia de deportes, botella deportiva, toalla deportiva]
  child_queries:
    en: [kids sports balls, toss catch game, kids agility set]
    es: [set pelotas niños, juego lanzar atrapar, conos agilidad niños]
  neighbours: [fitness, soccer, basketball, running]
