- id: twisted-loop-drying-towel
  name:
    en: Oversized car drying towel
    es: Toalla gigante de secado para el coche
  about:
    en: Dries a whole car in one pass without streaks.
    es: Seca toda la carrocería de una pasada y sin marcas.
  search:
    en: twisted loop car drying towel
    es: toalla secado coche microfibra
  interests: [cars, motorcycles]
  ages: [16, 90]
  price: [15, 26]
  icon: droplets
  role: gear
  appeal: dull
  kinds: [practical]
  needs: [mobility]

- id: bluetooth-obd2-reader
  name:
    en: Bluetooth fault-code reader
    es: Lector de averías Bluetooth
  about:
    en: Tells their phone what the check-engine light really means.
    es: Muestra en el teléfono qué significa de verdad la luz del motor.
  search:
    en: bluetooth obd2 scanner
    es: escáner obd2 bluetooth
  interests: [cars, technology]
  ages: [17, 85]
  price: [16, 28]
  involves: [electronics, tools, screens]
  icon: activity
  role: gear
  kinds: [practical, geeky]
  needs: [sight]

- id: first-car-diecast
  name:
    en: Die-cast of a car they love
    es: Su coche favorito en miniatura
  about:
    en: "Their first car or their dream one at 1:24, with opening doors."
    es: "El primero que tuvo o el de sus sueños, a escala 1:24 y con puertas que se abren."
  search:
    en: "1:24 diecast model car"
    es: "coche a escala 1:24 metal"
  interests: [cars, collecting]
  ages: [8, 99]
  price: [15, 28]
  involves: [toys, decor]
  icon: car-front
  role: display
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: loop-and-launch-car-track
  name:
    en: Loop-the-loop car track
    es: Pista de coches con rizo
  about:
    en: "A launcher, a loop and track to rebuild across the floor."
    es: "Lanzador, rizo y tramos para montar de mil maneras."
  search:
    en: hot wheels loop track set
    es: pista hot wheels looping
  interests: [cars, toy vehicles, hot wheels]
  ages: [4, 10]
  price: [16, 28]
  involves: [toys]
  icon: infinity
  role: play

- id: see-through-engine-model
  name:
    en: Working see-through engine
    es: Motor transparente para montar
  about:
    en: "Build it, switch it on and watch the pistons and valves keep time."
    es: "Se arma, se enciende y deja ver pistones y válvulas en marcha."
  search:
    en: build your own working engine model kit
    es: maqueta motor combustión funcional
  interests: [cars, model building, science]
  ages: [10, 85]
  price: [40, 72]
  involves: [toys, electronics, tools]
  icon: cog
  role: project
  kinds: [geeky]
  needs: [sight, hands]

- id: cordless-tire-inflator
  name:
    en: Cordless tire inflator
    es: Inflador de neumáticos inalámbrico
  about:
    en: Stops by itself at the set pressure and lives in the glovebox.
    es: Se detiene solo a la presión elegida y cabe en la guantera.
  search:
    en: cordless portable tire inflator
    es: inflador neumáticos portátil inalámbrico
  interests: [cars, motorcycles]
  ages: [17, 90]
  price: [32, 58]
  involves: [electronics, tools]
  icon: gauge
  role: fix
  kinds: [practical]

- id: supercar-track-laps
  name:
    en: Laps in a supercar
    es: Vueltas en un superdeportivo
  about:
    en: "A few laps of a real circuit at the wheel, with an instructor alongside."
    es: "Al volante en un circuito de verdad, con un instructor al lado."
  search:
    en: supercar driving experience gift
    es: conducir ferrari circuito regalo
  interests: [cars, motorsport]
  ages: [18, 80]
  price: [100, 190]
  involves: [outings, noise]
  form: experience
  icon: road
  role: outing
  level: expert
  appeal: delight
  needs: [sight, mobility]

- id: take-apart-toy-engine
  name:
    en: Play mechanic's engine
    es: Motor de juguete para reparar
  about:
    en: "Lift the hood, change the spark plugs and turn the key."
    es: "Se abre el capó, se cambian las bujías y se gira la llave."
  search:
    en: toy car engine repair set kids
    es: motor juguete taller mecánico niños
  interests: [cars, toy vehicles]
  ages: [3, 7]
  price: [30, 55]
  involves: [toys, electronics, noise]
  icon: wrench
  role: play

- id: windproof-riding-neck-tube
  name:
    en: Windproof riding neck tube
    es: Cuello cortavientos para moto
  about:
    en: Seals the cold gap between helmet and jacket.
    es: Cierra el hueco frío entre el casco y la chaqueta.
  search:
    en: windproof motorcycle neck warmer
    es: cuello térmico moto cortavientos
  interests: [motorcycles]
  ages: [16, 85]
  price: [12, 22]
  involves: [clothing]
  icon: wind
  role: wear
  kinds: [practical]

- id: riders-guardian-bell
  name:
    en: Guardian bell
    es: Campanita guardiana
  about:
    en: "By riders' tradition, it only brings luck when someone else gives it."
    es: "Según la tradición motera, solo da suerte si es un regalo."
  search:
    en: motorcycle guardian bell
    es: campana guardiana moto
  interests: [motorcycles]
  ages: [18, 90]
  price: [12, 20]
  icon: bell
  role: display
  kinds: [quirky]

- id: jupiters-travels
  name:
    en: Jupiter's Travels
    es: Los viajes de Júpiter
  about:
    en: Ted Simon's four years around the world on a Triumph.
    es: Los cuatro años de Ted Simon alrededor del mundo en una Triumph.
  search:
    en: jupiter's travels ted simon
    es: los viajes de júpiter ted simon
  interests: [motorcycles, travel]
  ages: [16, 99]
  price: [15, 26]
  involves: [books]
  icon: earth
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: damped-motorcycle-phone-mount
  name:
    en: Vibration-damped phone mount
    es: Soporte de teléfono antivibración
  about:
    en: Keeps the route in view and engine buzz away from the phone's camera.
    es: Deja la ruta a la vista y protege la cámara de las vibraciones del motor.
  search:
    en: motorcycle phone mount vibration dampener
    es: soporte móvil moto antivibración
  interests: [motorcycles]
  ages: [18, 80]
  price: [32, 60]
  icon: smartphone
  role: fix
  kinds: [practical]
  needs: [sight]

- id: roll-top-motorcycle-tail-bag
  name:
    en: Waterproof tail bag
    es: Bolsa trasera impermeable
  about:
    en: Straps to almost any seat and keeps a weekend's clothes dry.
    es: Se sujeta a casi cualquier asiento y mantiene seca la ropa del fin de semana.
  search:
    en: waterproof motorcycle tail bag
    es: bolsa trasera moto impermeable
  interests: [motorcycles]
  ages: [18, 80]
  price: [38, 70]
  icon: motorbike
  role: gear
  kinds: [practical]

- id: helmet-bluetooth-intercom
  name:
    en: Helmet intercom
    es: Intercomunicador para casco
  about:
    en: "Directions, music and a passenger's voice, with gloves on."
    es: "Indicaciones, música y la voz del acompañante sin quitarse los guantes."
  search:
    en: motorcycle helmet bluetooth intercom
    es: intercomunicador casco moto
  interests: [motorcycles]
  ages: [18, 80]
  price: [75, 140]
  involves: [electronics]
  icon: headset
  role: gear
  needs: [hearing]

- id: foam-gliders-with-launcher
  name:
    en: Foam gliders with a launcher
    es: Planeadores de espuma con lanzador
  about:
    en: Loop or sail across the park and bounce back from every landing.
    es: "Hacen rizos, cruzan el parque y resisten cualquier aterrizaje."
  search:
    en: foam airplane launcher toy
    es: avión espuma con lanzador
  interests: [aviation, toy vehicles]
  ages: [4, 11]
  price: [14, 24]
  involves: [toys]
  icon: plane-takeoff
  role: play
  needs: [mobility]

- id: record-paper-airplane-book
  name:
    en: World-record paper airplanes
    es: Aviones de papel de récord
  about:
    en: Step-by-step folds from the designer of a distance champion.
    es: Plegados paso a paso para modelos que vuelan lejos de verdad.
  search:
    en: world record paper airplane book
    es: libro aviones de papel
  interests: [aviation, crafts]
  ages: [7, 14]
  price: [11, 20]
  involves: [books]
  icon: send
  role: learn
  needs: [sight, hands]

- id: spitfire-starter-kit
  name:
    en: Spitfire starter kit
    es: Maqueta de Spitfire para empezar
  about:
    en: "A 1:72 model with the paints, brush and glue in the box."
    es: "A escala 1:72, con pinturas, pincel y pegamento incluidos."
  search:
    en: airfix spitfire starter set
    es: "maqueta spitfire 1:72 con pinturas"
  interests: [aviation, model building, history]
  ages: [9, 95]
  price: [15, 26]
  involves: [mess, tools]
  icon: plane
  role: project
  level: basic
  needs: [sight, hands]

- id: retired-aircraft-skin-tag
  name:
    en: Tag cut from a retired airliner
    es: Llavero de fuselaje auténtico
  about:
    en: "Real fuselage skin, engraved with the aircraft's registration."
    es: "Chapa de un avión retirado, grabada con su matrícula."
  search:
    en: aviationtag aircraft skin tag
    es: aviationtag llavero fuselaje
  interests: [aviation, travel]
  ages: [14, 99]
  price: [30, 55]
  icon: tag
  role: display
  level: expert
  appeal: delight
  kinds: [quirky]

- id: airband-radio-receiver
  name:
    en: Airband radio receiver
    es: Receptor de banda aérea
  about:
    en: Listen to the tower and the pilots while watching the approach.
    es: Para escuchar a la torre y a los pilotos mientras se ven los aterrizajes.
  search:
    en: airband radio receiver portable
    es: receptor radio banda aérea
  interests: [aviation]
  ages: [13, 99]
  price: [35, 68]
  involves: [electronics]
  icon: tower-control
  role: gear
  level: expert
  kinds: [geeky]
  needs: [hearing]

- id: airliner-simulator-session
  name:
    en: Fly an airliner simulator
    es: Pilotar un simulador de avión comercial
  about:
    en: "Take off and land from a full-size cockpit, with an instructor as copilot."
    es: "Despegue y aterrizaje en una cabina a tamaño real, con instructor."
  search:
    en: airliner flight simulator experience gift
    es: experiencia simulador de vuelo
  interests: [aviation]
  ages: [12, 90]
  price: [95, 180]
  involves: [outings, screens]
  form: experience
  icon: plane-landing
  role: outing
  appeal: delight
  needs: [sight, hands]

- id: airport-playset-with-jet
  name:
    en: Airport playset
    es: Aeropuerto de juguete
  about:
    en: "A jet, stairs and baggage trucks for running the day's departures."
    es: "Avión, escalerilla y carros de equipaje para organizar las salidas del día."
  search:
    en: airport playset toy airplane
    es: aeropuerto juguete avión
  interests: [aviation, toy vehicles]
  ages: [3, 8]
  price: [20, 38]
  involves: [toys]
  icon: luggage
  role: play

- id: battery-engine-wooden-track
  name:
    en: Motorized engine for wooden track
    es: Locomotora a pilas para vías de madera
  about:
    en: "Pulls the carriages by itself, headlight on."
    es: Tira sola de los vagones con el faro encendido.
  search:
    en: battery powered engine wooden train track
    es: locomotora pilas tren madera
  interests: [trains, toy vehicles]
  ages: [3, 7]
  price: [15, 28]
  involves: [toys, electronics]
  icon: train-front
  role: play

- id: wooden-railway-with-bridge
  name:
    en: Wooden railway with a bridge
    es: Tren de madera con puente
  about:
    en: Magnetic carriages and track that makes a new line every day.
    es: Vagones magnéticos y vías para trazar una línea nueva cada día.
  search:
    en: wooden train set with bridge
    es: tren madera con puente
  interests: [trains, toy vehicles]
  ages: [3, 8]
  price: [32, 58]
  involves: [toys]
  icon: train-track
  role: play
  needs: [space]

- id: golden-age-railway-poster
  name:
    en: Golden-age railway poster
    es: Cartel ferroviario de época
  about:
    en: Art deco artwork from the days of the great expresses.
    es: Ilustración art déco de los tiempos de los grandes expresos.
  search:
    en: vintage railway travel poster
    es: cartel vintage ferrocarril
  interests: [trains, travel, vintage]
  ages: [14, 99]
  price: [14, 26]
  involves: [decor]
  icon: image
  role: display
  needs: [sight]

- id: great-railway-bazaar
  name:
    en: The Great Railway Bazaar
    es: El gran bazar del ferrocarril
  about:
    en: "Paul Theroux rides from London to Japan and back, mostly by train."
    es: "Paul Theroux va de Londres a Japón y vuelve, casi siempre en tren."
  search:
    en: the great railway bazaar paul theroux
    es: el gran bazar del ferrocarril theroux
  interests: [trains, travel]
  ages: [16, 99]
  price: [13, 20]
  involves: [books]
  icon: book-open
  role: read
  needs: [sight]

- id: clockwork-wooden-locomotive
  name:
    en: Clockwork wooden locomotive
    es: Locomotora mecánica de madera
  about:
    en: "Hundreds of laser-cut parts that wind up and roll, pistons pumping."
    es: "Cientos de piezas que, con cuerda, ruedan moviendo las bielas."
  search:
    en: mechanical wooden locomotive model kit
    es: maqueta locomotora madera mecánica
  interests: [trains, model building]
  ages: [14, 99]
  price: [38, 70]
  involves: [decor]
  icon: cog
  role: project
  needs: [sight, hands]

- id: heritage-steam-ride-for-two
  name:
    en: Steam railway trip for two
    es: Viaje en tren histórico para dos
  about:
    en: "Old carriages, a real whistle and time to meet the engine."
    es: "Vagones antiguos, silbato de verdad y tiempo para ver la locomotora."
  search:
    en: steam train ride gift voucher
    es: billetes tren histórico vapor
  interests: [trains, history]
  ages: [3, 99]
  price: [65, 120]
  involves: [outings]
  form: experience
  icon: train-front-tunnel
  role: outing
  level: expert
  appeal: delight
  kinds: [for two]

- id: energy-monitoring-smart-plugs
  name:
    en: Smart plugs that measure energy
    es: Enchufes inteligentes con medidor
  about:
    en: Puts lamps on a schedule and reveals what each appliance costs to run.
    es: Programan las lámparas y revelan cuánto gasta cada aparato.
  search:
    en: smart plug energy monitoring
    es: enchufe inteligente medidor consumo
  interests: [technology]
  ages: [16, 90]
  price: [16, 28]
  involves: [electronics]
  icon: plug-zap
  role: gear
  appeal: dull
  kinds: [practical]

- id: programmable-nfc-stickers
  name:
    en: Programmable NFC stickers
    es: Etiquetas NFC programables
  about:
    en: "A tap of the phone joins the wifi, starts a timer or sets the lights."
    es: "Un toque del teléfono conecta al wifi, inicia un temporizador o ajusta las luces."
  search:
    en: ntag215 nfc stickers
    es: etiquetas nfc ntag215
  interests: [technology, programming]
  ages: [13, 75]
  price: [8, 15]
  involves: [electronics]
  icon: nfc
  role: project
  kinds: [quirky, geeky]
  needs: [sight]

- id: bluetooth-key-finder
  name:
    en: Bluetooth key finder
    es: Localizador Bluetooth de llaves
  about:
    en: "Rings from under the sofa or shows up on a map; match it to their phone."
    es: "Suena bajo el sofá o aparece en el mapa; debe ser compatible con su teléfono."
  search:
    en: bluetooth tracker key finder
    es: localizador bluetooth llaves
  interests: [technology, travel]
  ages: [13, 99]
  price: [15, 29]
  involves: [electronics]
  suits: [anyone]
  icon: locate-fixed
  role: fix
  kinds: [practical]
  needs: [hearing]

- id: gan-multiport-charger
  name:
    en: Palm-size charger for everything
    es: Un cargador pequeño para todo
  about:
    en: "One small GaN plug powers a laptop, phone and earbuds together."
    es: "Un solo enchufe GaN carga portátil, teléfono y auriculares a la vez."
  search:
    en: 65w gan charger 3 port
    es: cargador gan 65w 3 puertos
  interests: [technology, travel]
  ages: [14, 90]
  price: [28, 50]
  involves: [electronics]
  icon: battery-charging
  role: fix
  kinds: [practical]

- id: pixel-art-desk-display
  name:
    en: Pixel-art desk display
    es: Pantalla de pixel art para el escritorio
  about:
    en: "A grid of LEDs for animations, the weather or their own drawings."
    es: "Una cuadrícula de luces para animaciones, el tiempo o sus propios dibujos."
  search:
    en: divoom pixel art display
    es: pantalla pixel art divoom
  interests: [technology, gaming]
  ages: [10, 55]
  price: [42, 72]
  involves: [electronics, screens, decor]
  icon: grid-3x3
  role: display
  appeal: delight
  kinds: [geeky]
  needs: [sight]

- id: lcd-key-control-deck
  name:
    en: Desk controller with picture keys
    es: Controlador con teclas de pantalla
  about:
    en: "Each little screen launches an app, mutes a call or runs a routine."
    es: "Cada tecla abre una aplicación, silencia una llamada o ejecuta una rutina."
  search:
    en: elgato stream deck
    es: elgato stream deck
  interests: [technology, programming, gaming]
  ages: [14, 75]
  price: [70, 140]
  involves: [electronics, screens]
  icon: layout-grid
  role: gear
  level: expert
  kinds: [geeky]
  needs: [sight]

- id: kids-long-range-walkie-talkies
  name:
    en: Walkie-talkies
    es: Walkie-talkies
  about:
    en: "A first gadget with no apps, for missions around the house and yard."
    es: "Un primer aparato sin aplicaciones, para misiones por la casa y el jardín."
  search:
    en: kids walkie talkies
    es: walkie talkies niños
  interests: [technology]
  ages: [4, 11]
  price: [16, 28]
  involves: [toys, electronics, noise]
  suits: [child]
  icon: radio
  role: play
  needs: [hearing]

- id: kids-drawing-lcd-slate
  name:
    en: Glow-line doodle slate
    es: Pizarra LCD para dibujar
  about:
    en: Draws in bright colors and wipes clean at the press of a button.
    es: Dibuja en colores vivos y se borra con un botón.
  search:
    en: lcd writing tablet kids
    es: pizarra lcd niños
  interests: [technology, drawing]
  ages: [3, 9]
  price: [9, 18]
  involves: [toys, electronics, screens]
  icon: tablet
  role: play
  needs: [sight]

- id: debugging-rubber-duck
  name:
    en: Debugging rubber duck
    es: Patito de goma para depurar
  about:
    en: Listens patiently until the bug explains itself.
    es: Escucha con paciencia hasta que el error se explica solo.
  search:
    en: programmer rubber duck debugging
    es: pato de goma programador
  interests: [programming]
  ages: [13, 75]
  price: [8, 15]
  involves: [novelty]
  icon: bird
  role: display
  appeal: dull
  kinds: [funny, geeky]

- id: resin-artisan-keycap
  name:
    en: Artisan escape key
    es: Tecla de escape artesanal
  about:
    en: "A tiny landscape cast in resin, for a mechanical keyboard."
    es: Un paisaje diminuto en resina para un teclado mecánico.
  search:
    en: resin artisan keycap
    es: keycap artesanal resina
  interests: [programming, gaming]
  ages: [14, 65]
  price: [15, 28]
  icon: keyboard
  role: upgrade
  level: expert
  appeal: delight
  kinds: [handmade, geeky]

- id: assembly-puzzle-video-game
  name:
    en: Human Resource Machine
    es: Human Resource Machine
  about:
    en: "A puzzle game about programming office workers, in ever fewer steps."
    es: Un videojuego en el que se programa a oficinistas con cada vez menos pasos.
  search:
    en: human resource machine game
    es: human resource machine juego
  interests: [programming, puzzles, gaming]
  ages: [13, 75]
  price: [12, 20]
  involves: [screens]
  form: digital
  icon: binary
  role: play
  kinds: [geeky]
  needs: [sight]

- id: petzold-code-book
  name:
    en: Code by Charles Petzold
    es: "Code, de Charles Petzold (en inglés)"
  about:
    en: "Builds a whole computer in the mind, starting from a flashlight."
    es: Construye una computadora entera en la mente a partir de una linterna.
  search:
    en: code charles petzold second edition
    es: code charles petzold
  interests: [programming, electronics projects]
  ages: [15, 90]
  price: [28, 45]
  involves: [books]
  icon: book-open
  role: read
  kinds: [geeky, educational]
  needs: [sight]

- id: turing-tumble-marble-computer
  name:
    en: Turing Tumble
    es: Turing Tumble
  about:
    en: "A marble-powered computer that counts, adds and teaches real logic."
    es: "Una computadora de canicas que cuenta, suma y enseña lógica de verdad."
  search:
    en: turing tumble
    es: turing tumble
  interests: [programming, puzzles, math]
  ages: [8, 80]
  price: [65, 85]
  involves: [toys]
  icon: cpu
  role: play
  appeal: delight
  kinds: [geeky, educational]
  needs: [sight, hands]

- id: hot-swap-mechanical-keyboard
  name:
    en: Hot-swappable mechanical keyboard
    es: Teclado mecánico personalizable
  about:
    en: A compact board whose switches and key map can both be changed.
    es: "Compacto, con interruptores intercambiables y teclas reprogramables."
  search:
    en: hot swappable mechanical keyboard qmk
    es: teclado mecánico hot swap
  interests: [programming, gaming, technology]
  ages: [13, 80]
  price: [70, 130]
  involves: [electronics]
  icon: keyboard
  role: upgrade
  kinds: [geeky]
  needs: [hands]

- id: hello-ruby-coding-story
  name:
    en: Hello Ruby
    es: Hola Ruby
  about:
    en: A picture-book adventure that teaches loops and sequences with no screen.
    es: Una aventura ilustrada que enseña bucles y secuencias sin pantallas.
  search:
    en: hello ruby adventures in coding
    es: hola ruby la aventura de programar
  interests: [programming, technology]
  ages: [5, 9]
  price: [13, 20]
  involves: [books]
  icon: book-heart
  role: read
  kinds: [educational]
  needs: [sight]

- id: code-the-route-logic-game
  name:
    en: Robot Turtles
    es: Robot Turtles
  about:
    en: Children lay out command cards and a grown-up has to obey like a computer.
    es: Los niños colocan cartas de órdenes y un adulto obedece como una computadora.
  search:
    en: robot turtles board game
    es: robot turtles juego de mesa
  interests: [programming, board games]
  ages: [4, 8]
  price: [18, 30]
  involves: [toys]
  icon: turtle
  role: play
  kinds: [educational]
  needs: [sight]

- id: raspberry-pi-zero-kit
  name:
    en: Raspberry Pi Zero kit
    es: Kit Raspberry Pi Zero
  about:
    en: "A Linux computer the size of a stick of gum, for the next side project."
    es: Una computadora Linux del tamaño de un chicle para su próximo proyecto.
  search:
    en: raspberry pi zero 2 w starter kit
    es: kit raspberry pi zero 2 w
  interests: [programming, electronics projects]
  ages: [13, 85]
  price: [35, 60]
  involves: [electronics, screens]
  icon: microchip
  role: project
  kinds: [geeky]
  needs: [sight, hands]

- id: solder-it-yourself-game-console
  name:
    en: Solder-it-yourself game console
    es: Consola para soldar en casa
  about:
    en: An evening with an iron ends in a working handheld.
    es: Una tarde con el soldador termina en una consola que funciona.
  search:
    en: diy soldering kit game console
    es: kit soldadura consola diy
  interests: [electronics projects]
  ages: [13, 80]
  price: [15, 26]
  involves: [electronics, tools, screens]
  icon: gamepad
  role: project
  appeal: delight
  kinds: [geeky]
  needs: [sight, hands]

- id: esp32-board-with-display
  name:
    en: ESP32 board with a touchscreen
    es: Placa ESP32 con pantalla táctil
  about:
    en: "Wifi and a color display, ready to become a weather station or dashboard."
    es: Wifi y pantalla a color para crear una estación meteorológica o un panel.
  search:
    en: esp32 touch screen development board
    es: placa esp32 pantalla táctil
  interests: [electronics projects, programming]
  ages: [13, 85]
  price: [14, 26]
  involves: [electronics, screens]
  icon: microchip
  role: project
  level: expert
  kinds: [geeky]
  needs: [sight, hands]

- id: magnetic-soldering-mat
  name:
    en: Heatproof repair mat
    es: Tapete térmico de reparación
  about:
    en: Saves the desk from solder and keeps tiny screws in order.
    es: Protege la mesa del estaño y mantiene en orden los tornillos.
  search:
    en: silicone soldering mat magnetic
    es: tapete silicona soldadura magnético
  interests: [electronics projects, diy]
  ages: [13, 90]
  price: [12, 22]
  involves: [tools]
  icon: magnet
  role: fix
  appeal: dull
  kinds: [practical]

- id: snap-together-circuits
  name:
    en: Snap-together circuit kit
    es: Circuitos que se montan a presión
  about:
    en: "A hundred projects, from alarms to a flying fan, with no soldering."
    es: "Cien proyectos, de alarmas a hélices voladoras, sin soldar."
  search:
    en: snap circuits jr
    es: kit circuitos eléctricos niños
  interests: [electronics projects, science]
  ages: [7, 13]
  price: [26, 48]
  involves: [toys, electronics]
  icon: circuit-board
  role: project
  kinds: [educational]
  needs: [sight, hands]

- id: usb-c-smart-soldering-iron
  name:
    en: USB-C smart soldering iron
    es: Soldador inteligente USB-C
  about:
    en: "Pen-size, hot in seconds and precise to the degree."
    es: "Del tamaño de un bolígrafo, se calienta en segundos a la temperatura exacta."
  search:
    en: pinecil usb c soldering iron
    es: soldador usb c portátil
  interests: [electronics projects, drones]
  ages: [15, 90]
  price: [32, 60]
  involves: [electronics, tools]
  icon: plug-zap
  role: upgrade
  level: expert
  appeal: delight
  kinds: [geeky]
  needs: [sight, hands]

- id: handheld-oscilloscope-meter
  name:
    en: Handheld oscilloscope
    es: Osciloscopio de mano
  about:
    en: "Shows what a signal is really doing, and doubles as a multimeter."
    es: Muestra qué hace de verdad una señal y sirve también de multímetro.
  search:
    en: handheld oscilloscope multimeter
    es: osciloscopio portátil multímetro
  interests: [electronics projects]
  ages: [15, 90]
  price: [70, 130]
  involves: [electronics, tools, screens]
  icon: audio-waveform
  role: gear
  level: expert
  kinds: [geeky]
  needs: [sight, hands]

- id: conductive-dough-circuits
  name:
    en: Play-dough circuits
    es: Circuitos de plastilina
  about:
    en: "Sculpt a creature, push in the wires and make its eyes light up."
    es: "Se modela una criatura, se clavan los cables y se le encienden los ojos."
  search:
    en: squishy circuits kit
    es: kit circuitos plastilina conductora
  interests: [electronics projects, science]
  ages: [7, 12]
  price: [25, 45]
  involves: [toys, electronics, mess, gluten]
  icon: lightbulb
  role: project
  kinds: [educational]
  needs: [sight, hands]

- id: first-switchboard-light-box
  name:
    en: Switch-and-light board
    es: Tablero de interruptores y luces
  about:
    en: "Real switches and a plug-in wire, each lighting its own bulb."
    es: "Interruptores de verdad y un cable, cada uno con su luz."
  search:
    en: led switch busy board wooden
    es: tablero interruptores led madera
  interests: [electronics projects]
  ages: [3, 6]
  price: [16, 28]
  involves: [toys, electronics]
  icon: toggle-right
  role: play
  needs: [sight]

- id: first-circuit-blocks
  name:
    en: First circuit blocks
    es: Primeros bloques de circuitos
  about:
    en: Chunky pieces click together to spin a fan or light a lamp.
    es: Piezas grandes que encajan para girar una hélice o encender una luz.
  search:
    en: snap circuits beginner
    es: bloques circuitos niños principiantes
  interests: [electronics projects, science]
  ages: [5, 10]
  price: [30, 55]
  involves: [toys, electronics]
  icon: blocks
  role: play
  kinds: [educational]

- id: folding-drone-landing-pad
  name:
    en: Folding landing pad
    es: Pista de aterrizaje plegable
  about:
    en: Keeps sand and wet grass out of the motors and camera.
    es: Aleja la arena y la hierba mojada de los motores y la cámara.
  search:
    en: foldable drone landing pad
    es: pista aterrizaje dron plegable
  interests: [drones]
  ages: [12, 85]
  price: [12, 22]
  icon: circle-dot
  role: gear
  appeal: dull
  kinds: [practical]

- id: hand-guided-flying-orb
  name:
    en: Boomerang flying orb
    es: Esfera voladora bumerán
  about:
    en: "A caged, glowing flyer that curves back to the hand."
    es: "Luminosa y con las hélices protegidas, vuelve sola a la mano."
  search:
    en: flying orb ball boomerang
    es: bola voladora boomerang
  interests: [drones]
  ages: [6, 13]
  price: [14, 26]
  involves: [toys, electronics]
  icon: orbit
  role: play
  needs: [sight, mobility]

- id: fpv-racing-simulator
  name:
    en: FPV flight simulator
    es: Simulador de vuelo FPV
  about:
    en: Hours of flips and crashes that cost no propellers.
    es: Horas de acrobacias y choques sin gastar una hélice.
  search:
    en: liftoff fpv drone racing simulator
    es: simulador dron fpv liftoff
  interests: [drones, gaming]
  ages: [12, 70]
  price: [15, 25]
  involves: [screens]
  form: digital
  icon: joystick
  role: play
  level: expert
  needs: [sight, hands]

- id: guarded-indoor-mini-drone
  name:
    en: Indoor mini drone
    es: Minidrón de interior
  about:
    en: Holds its own height and has guarded propellers for learning in the living room.
    es: Mantiene la altura solo y lleva hélices protegidas para aprender en casa.
  search:
    en: mini drone for beginners altitude hold
    es: mini dron principiantes
  interests: [drones, aviation]
  ages: [8, 60]
  price: [26, 45]
  involves: [toys, electronics]
  icon: drone
  role: play
  level: basic
  needs: [sight, hands]

- id: drone-field-backpack
  name:
    en: Padded drone backpack
    es: Mochila acolchada para dron
  about:
    en: "Movable dividers for the aircraft, controller and batteries."
    es: "Separadores ajustables para la aeronave, el mando y las baterías."
  search:
    en: drone backpack padded dividers
    es: mochila para dron
  interests: [drones, photography]
  ages: [14, 80]
  price: [38, 70]
  icon: backpack
  role: gear
  kinds: [practical]

- id: gps-folding-camera-drone
  name:
    en: Folding GPS camera drone
    es: Dron plegable con cámara y GPS
  about:
    en: "Under 250 grams, and it flies itself home when the battery runs low."
    es: Pesa menos de 250 gramos y vuelve solo cuando queda poca batería.
  search:
    en: gps camera drone under 249g
    es: dron gps cámara menos 249g
  interests: [drones, photography, technology]
  ages: [14, 80]
  price: [95, 180]
  involves: [electronics, screens]
  icon: video
  role: gear
  appeal: delight
  needs: [sight, hands]

- id: pull-string-flying-discs
  name:
    en: Pull-string flying rotors
    es: Hélices voladoras de cuerda
  about:
    en: "One tug sends a propeller above the rooftops, with nothing to charge."
    es: "Un tirón las lanza por encima de los tejados, sin nada que cargar."
  search:
    en: pull string flying disc launcher toy
    es: hélice voladora lanzador cuerda
  interests: [drones, aviation]
  ages: [4, 9]
  price: [8, 15]
  involves: [toys]
  icon: fan
  role: play
  appeal: dull
  needs: [mobility]

- id: hand-sensing-ufo-drone
  name:
    en: Hand-steered UFO drone
    es: Dron ovni que se guía con la mano
  about:
    en: "Hovers and dodges away from a palm, with no controller to master."
    es: "Flota y se aparta de la palma, sin mando que aprender."
  search:
    en: hand operated ufo drone kids
    es: dron ovni control mano niños
  interests: [drones]
  ages: [6, 11]
  price: [14, 26]
  involves: [toys, electronics]
  icon: hand
  role: play
  needs: [sight]

- id: tri-color-silk-filament
  name:
    en: Tri-color silk filament
    es: Filamento seda tricolor
  about:
    en: "Prints shift color as they turn, with no painting."
    es: "Las piezas cambian de color al girarlas, sin pintar."
  search:
    en: tri color silk pla filament 1.75
    es: filamento pla seda tricolor 1.75
  interests: [3d printing]
  ages: [12, 85]
  price: [17, 27]
  icon: spool
  role: supply
  level: expert
  appeal: delight
  needs: [sight]

- id: stainless-digital-calipers
  name:
    en: Stainless digital calipers
    es: Calibre digital de acero
  about:
    en: For designing replacement parts that fit the first time.
    es: Para diseñar repuestos que encajen a la primera.
  search:
    en: stainless steel digital calipers
    es: calibre digital acero inoxidable
  interests: [3d printing, diy, woodworking]
  ages: [13, 95]
  price: [16, 28]
  involves: [tools, electronics]
  icon: ruler-dimension-line
  role: gear
  level: basic
  kinds: [practical]
  needs: [sight]

- id: print-finishing-tool-set
  name:
    en: Print finishing tools
    es: Herramientas de acabado para piezas
  about:
    en: "A deburring blade, flush cutters and files for clean edges."
    es: "Desbarbador, alicates de corte y limas para dejar bordes limpios."
  search:
    en: 3d print finishing tool kit deburring
    es: kit herramientas acabado impresión 3d
  interests: [3d printing, model building]
  ages: [15, 90]
  price: [14, 24]
  involves: [tools, blades]
  icon: pocket-knife
  role: gear
  level: basic
  appeal: dull
  needs: [hands]

- id: low-temperature-3d-pen
  name:
    en: Low-temperature 3D pen
    es: Lápiz 3D de baja temperatura
  about:
    en: "Draws shapes that stand up, with a tip made for children's hands."
    es: "Dibuja figuras que se sostienen, con una punta pensada para niños."
  search:
    en: low temperature 3d pen kids
    es: lápiz 3d baja temperatura niños
  interests: [3d printing, drawing, crafts]
  ages: [6, 14]
  price: [28, 50]
  involves: [electronics, toys]
  icon: pen-line
  role: play
  needs: [sight, hands]

- id: heated-filament-dryer
  name:
    en: Filament dryer box
    es: Secador de filamento
  about:
    en: Revives damp spools and cuts stringing while they print.
    es: Recupera las bobinas húmedas y reduce los hilos al imprimir.
  search:
    en: filament dryer box
    es: secador de filamento
  interests: [3d printing]
  ages: [14, 90]
  price: [36, 60]
  involves: [electronics]
  icon: heater
  role: fix
  level: expert
  kinds: [practical]

- id: cordless-rotary-finishing-tool
  name:
    en: Cordless rotary tool
    es: Minitorno inalámbrico
  about:
    en: "Sands, trims and engraves prints at speeds low enough not to melt them."
    es: "Lija, recorta y graba piezas a velocidades que no las derriten."
  search:
    en: cordless rotary tool variable speed kit
    es: mini herramienta rotativa inalámbrica
  interests: [3d printing, diy, model building]
  ages: [16, 90]
  price: [60, 105]
  involves: [tools, electronics, noise, blades]
  icon: drill
  role: gear
  kinds: [practical]
  needs: [sight, hands]

- id: everyday-thin-laptop
  name: {en: Thin everyday laptop, es: Portátil fino para el día a día}
  about:
    en: "Light enough to carry to class or work, with a battery that lasts the day."
    es: "Ligero para llevarlo a clase o al trabajo, y con batería para todo el día."
  search: {en: 14 inch thin laptop, es: ordenador portátil 14 pulgadas}
  interests: [technology]
  suits: [graduation]
  ages: [12, 99]
  price: [400, 700]
  involves: [electronics, screens]
  icon: laptop
  role: gear
  kinds: [practical]
  needs: [sight]

- id: eleven-inch-tablet
  name: {en: Eleven-inch tablet, es: Tableta de once pulgadas}
  about:
    en: "For films in bed, recipes in the kitchen and calls with the family."
    es: "Para películas en la cama, recetas en la cocina y videollamadas en familia."
  search: {en: 11 inch tablet, es: tablet 11 pulgadas}
  interests: [technology]
  ages: [8, 99]
  price: [160, 320]
  involves: [electronics, screens]
  icon: tablet
  role: gear
  needs: [sight]

- id: true-wireless-earbuds
  name: {en: Pocket wireless earbuds, es: Auriculares inalámbricos de bolsillo}
  about:
    en: "A week of listening in a case the size of an egg."
    es: "Una semana de música en un estuche del tamaño de un huevo."
  search: {en: wireless earbuds, es: auriculares inalámbricos bluetooth}
  interests: [technology, music]
  suits: [teen]
  ages: [11, 99]
  price: [28, 62]
  involves: [electronics]
  icon: headphones
  role: gear
  needs: [hearing]

- id: long-battery-smartwatch
  name: {en: Smartwatch with a week's battery, es: Reloj inteligente con batería para una semana}
  about:
    en: "Steps, sleep and messages on the wrist, without a nightly charge."
    es: "Pasos, sueño y mensajes en la muñeca, sin cargarlo cada noche."
  search: {en: long battery smartwatch, es: reloj inteligente batería larga duración}
  interests: [technology, fitness]
  ages: [12, 99]
  price: [70, 150]
  involves: [electronics, screens]
  icon: watch
  role: gear
  needs: [sight]

- id: motor-museum-day
  name: {en: "A day at a motor museum", es: "Un día en un museo del motor"}
  about:
    en: "Rare machines, close enough to see how they were built."
    es: "Máquinas únicas, tan cerca que se ve cómo se hicieron."
  search: {en: motor museum tickets gift, es: entradas museo del automóvil regalo}
  interests: [cars, motorcycles, motorsport]
  ages: [7, 99]
  price: [15, 40]
  involves: [outings]
  form: experience
  icon: car-front
  role: outing
  needs: [sight, mobility]
