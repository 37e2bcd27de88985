- id: controller-and-headset-stand
  name: {en: Controller and headset stand, es: Soporte para mandos y auriculares}
  about:
    en: "One tidy perch for two controllers and a headset, whatever the console."
    es: "Un lugar ordenado para dos mandos y unos auriculares, sea cual sea la consola."
  search: {en: controller and headset stand, es: soporte mandos y auriculares}
  interests: [gaming]
  ages: [9, 60]
  price: [14, 25]
  icon: headset
  role: fix
  appeal: dull
  kinds: [practical]

- id: screen-backlight-strip
  name: {en: Backlight for their screen, es: Luz ambiental para la pantalla}
  about:
    en: "A strip of colored light behind the monitor that is easier on the eyes at night."
    es: "Una tira de luz de colores tras el monitor que descansa la vista de noche."
  search: {en: led backlight strip monitor tv, es: tira led retroiluminación monitor}
  interests: [gaming, technology]
  ages: [10, 55]
  price: [12, 24]
  involves: [electronics]
  icon: monitor
  role: display
  needs: [sight]

- id: stardew-valley-download
  name: {en: Stardew Valley download, es: Stardew Valley en descarga}
  about:
    en: "A gentle farming game that runs on nearly anything and can be played together."
    es: "Un apacible juego de granja que funciona en casi todo y admite varios jugadores."
  search: {en: stardew valley digital code, es: stardew valley código digital}
  interests: [gaming]
  ages: [10, 99]
  price: [13, 17]
  involves: [screens]
  form: digital
  icon: sprout
  role: play
  kinds: [cosy]
  needs: [sight, hands]

- id: blood-sweat-and-pixels
  name: {en: "Blood, Sweat, and Pixels", es: "Sangre, sudor y píxeles"}
  about:
    en: "Jason Schreier on how ten well-known games very nearly did not get made."
    es: "Jason Schreier cuenta cómo diez juegos conocidos estuvieron a punto de no existir."
  search: {en: blood sweat and pixels book, es: blood sweat and pixels libro español}
  interests: [gaming, programming]
  ages: [15, 70]
  price: [13, 22]
  involves: [books]
  icon: book-open
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: game-store-credit-by-email
  name: {en: Credit for their game store, es: Saldo para su tienda de juegos}
  about:
    en: "A code for the platform they play on, so it cannot be a game they already own."
    es: "Un código para su plataforma, y así no será un juego que ya tenga."
  search: {en: video game digital gift card, es: tarjeta regalo digital videojuegos}
  interests: [gaming]
  suits: [teen]
  ages: [8, 70]
  price: [25, 50]
  involves: [screens, vouchers]
  form: digital
  icon: gamepad-2
  role: supply
  needs: [sight]

- id: hall-effect-wireless-controller
  name: {en: Drift-proof wireless controller, es: Mando inalámbrico sin deriva}
  about:
    en: "Magnetic sticks that do not wear out, and back buttons; check it suits their system."
    es: "Palancas magnéticas que no se desgastan y botones traseros; conviene revisar la compatibilidad."
  search: {en: 8bitdo hall effect wireless controller, es: mando inalámbrico 8bitdo efecto hall}
  interests: [gaming]
  ages: [9, 70]
  price: [35, 65]
  involves: [electronics, screens]
  icon: gamepad
  role: upgrade
  level: expert
  needs: [hands]

- id: wireless-low-latency-headset
  name: {en: Wireless gaming headset, es: Auriculares inalámbricos para jugar}
  about:
    en: "A clear microphone and ear pads still comfortable in the third hour."
    es: "Micrófono claro y almohadillas que siguen siendo cómodas a la tercera hora."
  search: {en: wireless gaming headset multi platform, es: auriculares gaming inalámbricos multiplataforma}
  interests: [gaming]
  ages: [12, 60]
  price: [70, 140]
  involves: [electronics]
  icon: headphones
  role: upgrade
  needs: [hearing]

- id: mario-kart-pull-back-racers
  name: {en: Mario Kart toy racers, es: Coches de Mario Kart}
  about:
    en: "Die-cast karts with their drivers, for races after screen time ends."
    es: "Karts de metal con sus pilotos, para seguir corriendo al apagar la pantalla."
  search: {en: hot wheels mario kart pack, es: hot wheels mario kart pack}
  interests: [gaming, toy vehicles, super mario]
  ages: [4, 10]
  price: [16, 28]
  involves: [toys]
  icon: car-front
  role: play

- id: super-mario-brick-course
  name: {en: Buildable Super Mario course, es: Circuito de Super Mario para armar}
  about:
    en: "An interactive Mario collects coins on levels laid out across the floor."
    es: "Un Mario interactivo recoge monedas en niveles que se arman en el suelo."
  search: {en: lego super mario starter course, es: lego super mario pack inicial}
  interests: [gaming, lego, super mario]
  ages: [6, 11]
  price: [45, 62]
  involves: [toys, electronics, screens]
  icon: toy-brick
  role: play
  appeal: delight
  needs: [sight, hands]

- id: codenames-word-game
  name: {en: Codenames, es: Código Secreto}
  about:
    en: "One-word clues and two teams; it works with almost any group."
    es: "Pistas de una palabra y dos equipos; funciona con casi cualquier grupo."
  search: {en: codenames board game, es: código secreto juego de mesa}
  interests: [board games, languages]
  suits: [host]
  ages: [11, 99]
  price: [16, 25]
  icon: hat-glasses
  role: play
  level: basic
  needs: [sight]

- id: the-crew-cooperative-tricks
  name: {en: The Crew, es: La Tripulación}
  about:
    en: "Fifty cooperative trick-taking missions in which talking is barely allowed."
    es: "Cincuenta misiones cooperativas de bazas en las que apenas se puede hablar."
  search: {en: the crew card game, es: la tripulación juego de cartas}
  interests: [board games, card games]
  ages: [10, 99]
  price: [12, 18]
  icon: rocket
  role: play
  appeal: delight
  needs: [sight]

- id: silicone-game-piece-bowls
  name: {en: Bowls for game pieces, es: Cuencos para fichas}
  about:
    en: "Fold-flat trays that keep coins and tokens sorted, for someone who owns every game."
    es: "Bandejas plegables que ordenan monedas y fichas, para quien ya tiene todos los juegos."
  search: {en: board game token trays, es: bandejas para fichas juegos de mesa}
  interests: [board games, tabletop rpg]
  ages: [12, 99]
  price: [12, 22]
  icon: component
  role: fix
  level: expert
  kinds: [practical]

- id: azul-tile-game
  name: {en: Azul, es: Azul}
  about:
    en: "Draft heavy, glossy tiles to decorate a palace; five minutes to learn."
    es: "Se eligen azulejos brillantes para decorar un palacio; se aprende en cinco minutos."
  search: {en: azul board game, es: azul juego de mesa}
  interests: [board games]
  ages: [8, 99]
  price: [28, 42]
  icon: grid-3x3
  role: play
  needs: [sight]

- id: board-game-cafe-evening
  name: {en: An evening at a board game café, es: Una tarde en un café de juegos}
  about:
    en: "Hundreds of games to try, and staff who explain the rules."
    es: "Cientos de juegos por probar y personal que explica las reglas."
  search: {en: board game cafe gift voucher, es: café juegos de mesa bono regalo}
  interests: [board games]
  ages: [10, 80]
  price: [28, 50]
  involves: [outings, vouchers]
  form: experience
  icon: dices
  role: outing
  needs: [sight]

- id: legacy-campaign-board-game
  name: {en: Pandemic Legacy, es: Pandemic Legacy}
  about:
    en: "A year-long cooperative story in which the board changes permanently after each game."
    es: "Una historia cooperativa de un año en la que el tablero cambia para siempre en cada partida."
  search: {en: pandemic legacy season 1, es: pandemic legacy temporada 1}
  interests: [board games]
  ages: [14, 80]
  price: [62, 85]
  icon: earth
  role: play
  level: expert
  appeal: delight
  needs: [sight]

- id: outfoxed-whodunit-game
  name: {en: Outfoxed, es: Juego cooperativo del zorro ladrón}
  about:
    en: "Young detectives gather clues together to unmask the fox who took the pie."
    es: "Pequeños detectives reúnen pistas para descubrir al zorro que robó el pastel."
  search: {en: outfoxed board game, es: outfoxed juego de mesa infantil}
  interests: [board games]
  suits: [child]
  ages: [5, 9]
  price: [15, 24]
  involves: [toys]
  icon: search
  role: play
  needs: [sight]

- id: animal-stacking-game
  name: {en: Animal Upon Animal, es: Animal sobre animal}
  about:
    en: "Stack wooden sheep and penguins on a crocodile; small hands often win."
    es: "Se apilan ovejas y pingüinos sobre un cocodrilo; las manos pequeñas suelen ganar."
  search: {en: haba animal upon animal, es: haba animal sobre animal}
  interests: [board games, animals]
  ages: [4, 9]
  price: [17, 27]
  involves: [toys]
  icon: turtle
  role: play
  needs: [hands]

- id: folding-magnetic-travel-chess
  name: {en: Magnetic travel chess, es: Ajedrez magnético de viaje}
  about:
    en: "The position survives a bumpy train and the pieces store inside."
    es: "La posición aguanta el traqueteo del tren y las piezas se guardan dentro."
  search: {en: magnetic travel chess set, es: ajedrez magnético de viaje}
  interests: [chess]
  ages: [6, 99]
  price: [13, 24]
  icon: chess-pawn
  role: gear
  level: basic
  needs: [sight, hands]

- id: fischer-sixty-memorable-games
  name: {en: My 60 Memorable Games, es: Mis 60 partidas memorables}
  about:
    en: "Bobby Fischer's frank notes on his own play, losses included."
    es: "Los comentarios francos de Bobby Fischer a sus partidas, derrotas incluidas."
  search: {en: my 60 memorable games fischer, es: mis 60 partidas memorables fischer}
  interests: [chess]
  ages: [13, 99]
  price: [16, 27]
  involves: [books]
  icon: book-open
  role: learn
  level: expert
  needs: [sight]

- id: solitaire-chess-puzzles
  name: {en: Solitaire chess puzzles, es: Ajedrez solitario}
  about:
    en: "Capture until one piece is left, in challenges that need no opponent."
    es: "Hay que capturar hasta dejar una sola pieza, en retos que no necesitan rival."
  search: {en: solitaire chess thinkfun, es: solitaire chess thinkfun}
  interests: [chess, puzzles]
  ages: [7, 99]
  price: [14, 24]
  icon: chess-knight
  role: play
  needs: [sight]

- id: story-led-first-chess-set
  name: {en: Chess taught through stories, es: Ajedrez para aprender con cuentos}
  about:
    en: "Each piece has a tale and a mini-game that explain how it moves."
    es: "Cada pieza tiene un cuento y un minijuego que explican cómo se mueve."
  search: {en: story time chess kids, es: ajedrez infantil aprender con cuentos}
  interests: [chess]
  ages: [4, 8]
  price: [35, 55]
  involves: [toys]
  icon: chess-rook
  role: learn
  level: basic
  kinds: [educational]
  needs: [sight]

- id: digital-increment-chess-clock
  name: {en: Digital chess clock, es: Reloj de ajedrez digital}
  about:
    en: "Increment and delay settings bring proper blitz to the kitchen table."
    es: "Con incremento y retardo, para jugar partidas rápidas de verdad en casa."
  search: {en: dgt digital chess clock, es: reloj ajedrez digital dgt}
  interests: [chess]
  ages: [8, 99]
  price: [32, 55]
  involves: [electronics]
  icon: timer
  role: gear
  needs: [sight]

- id: titled-coach-chess-lesson
  name: {en: A lesson with a chess master, es: Una clase con un maestro de ajedrez}
  about:
    en: "An hour online going through their own games to find the habit that costs points."
    es: "Una hora en línea repasando sus partidas para hallar el hábito que cuesta puntos."
  search: {en: online chess lesson titled coach, es: clase ajedrez online maestro fide}
  interests: [chess]
  ages: [8, 99]
  price: [35, 68]
  involves: [screens]
  form: digital
  icon: chess-queen
  role: learn
  level: expert
  appeal: delight

- id: weighted-staunton-wooden-set
  name: {en: Weighted Staunton chess set, es: Ajedrez Staunton de madera plomado}
  about:
    en: "Felted boxwood pieces on an inlaid board, at tournament size."
    es: "Piezas de boj con fieltro sobre tablero de marquetería, en tamaño de torneo."
  search: {en: weighted staunton wooden chess set, es: ajedrez staunton madera plomado}
  interests: [chess]
  ages: [10, 99]
  price: [85, 160]
  icon: chess-king
  role: upgrade
  level: expert
  appeal: delight
  kinds: [luxury]

- id: cast-metal-disentanglement-puzzle
  name: {en: Cast metal puzzle, es: Rompecabezas de metal fundido}
  about:
    en: "Two or three pieces that come apart without force, eventually."
    es: "Dos o tres piezas que se separan sin fuerza, tarde o temprano."
  search: {en: hanayama cast puzzle, es: rompecabezas hanayama huzzle}
  interests: [puzzles, math]
  suits: [colleague]
  ages: [11, 99]
  price: [12, 18]
  icon: link
  role: play
  level: expert
  needs: [hands]

- id: magnetic-speed-cube
  name: {en: Magnetic speed cube, es: Cubo de velocidad magnético}
  about:
    en: "Magnets settle each turn into place, far smoother than the original."
    es: "Los imanes encajan cada giro, con mucha más suavidad que el original."
  search: {en: magnetic speed cube 3x3, es: cubo 3x3 magnético velocidad}
  interests: [puzzles, math]
  ages: [7, 70]
  price: [10, 20]
  involves: [toys]
  icon: box
  role: play
  needs: [sight, hands]

- id: exit-one-night-escape-box
  name: {en: Escape room in a box, es: Sala de escape en una caja}
  about:
    en: "One evening of codes that involves folding, cutting and suspecting the box itself."
    es: "Una tarde de códigos en la que se dobla, se corta y se sospecha hasta de la caja."
  search: {en: exit the game escape room, es: exit juego de escape}
  interests: [puzzles, board games]
  ages: [12, 99]
  price: [13, 19]
  icon: door-closed-locked
  role: play
  needs: [sight]

- id: rush-hour-sliding-puzzle
  name: {en: Rush Hour traffic puzzle, es: "Rush Hour, el atasco"}
  about:
    en: "Slide cars out of a jam in forty challenges that get steadily harder."
    es: "Hay que sacar el coche del atasco en cuarenta retos cada vez más difíciles."
  search: {en: rush hour logic game, es: rush hour juego de lógica}
  interests: [puzzles, toy vehicles, math]
  ages: [7, 14]
  price: [16, 25]
  involves: [toys]
  icon: traffic-cone
  role: play
  kinds: [educational]
  needs: [sight]

- id: four-in-a-box-first-jigsaws
  name: {en: Four jigsaws that grow harder, es: Cuatro puzles progresivos}
  about:
    en: "From twelve pieces to twenty-four, so there is always a next one to manage alone."
    es: "De doce a veinticuatro piezas, para tener siempre otro que lograr sin ayuda."
  search: {en: 4 in a box jigsaw puzzles 12 16 20 24, es: puzles progresivos 12 16 20 24}
  interests: [puzzles]
  ages: [3, 5]
  price: [8, 14]
  involves: [toys]
  icon: puzzle
  role: play
  needs: [sight]

- id: whimsy-piece-wooden-jigsaw
  name: {en: Wooden jigsaw with shaped pieces, es: Puzle de madera con piezas figuradas}
  about:
    en: "Birds, keys and dancers hide among pieces that drop in with a click."
    es: "Pájaros, llaves y bailarines se esconden entre piezas que encajan con un clic."
  search: {en: wooden jigsaw puzzle whimsy pieces, es: puzle madera piezas con formas adultos}
  interests: [puzzles, art]
  suits: [get well, senior]
  ages: [12, 99]
  price: [32, 60]
  icon: bird
  role: upgrade
  level: expert
  appeal: delight
  needs: [sight, hands]

- id: year-of-daily-crosswords
  name: {en: A year of daily crosswords, es: Un año de crucigramas diarios}
  about:
    en: "A fresh grid each morning and an archive of thousands more."
    es: "Un crucigrama nuevo cada mañana y un archivo con miles más."
  search: {en: crossword games gift subscription, es: suscripción crucigramas online}
  interests: [puzzles]
  ages: [16, 99]
  price: [35, 55]
  involves: [subscriptions, screens]
  form: digital
  icon: grid-3x3
  role: join
  needs: [sight]

- id: tilting-jigsaw-board-with-drawers
  name: {en: Jigsaw board with sorting drawers, es: Tablero de puzles con cajones}
  about:
    en: "It tilts to spare the neck and carries a half-done puzzle away before dinner."
    es: "Se inclina para cuidar el cuello y permite retirar el puzle antes de cenar."
  search: {en: tilting puzzle board with drawers, es: tablero puzle inclinable con cajones}
  interests: [puzzles]
  ages: [14, 99]
  price: [55, 100]
  icon: layout-grid
  role: fix
  level: expert
  kinds: [practical]
  needs: [space]

- id: foil-embossed-playing-cards
  name: {en: Foil-embossed playing cards, es: Baraja de lujo con relieve}
  about:
    en: "Casino-grade stock and original court cards in a box worth leaving out."
    es: "Cartulina de casino y figuras originales en un estuche digno de exhibir."
  search: {en: theory11 playing cards, es: baraja theory11}
  interests: [card games, magic tricks, collecting]
  suits: [colleague]
  ages: [10, 99]
  price: [10, 16]
  icon: spade
  role: upgrade
  needs: [sight]

- id: scout-ladder-card-game
  name: {en: Scout, es: Scout}
  about:
    en: "A quick shedding game with one twist: the hand may never be rearranged."
    es: "Un juego rápido de descarte con un giro: no se puede reordenar la mano."
  search: {en: scout card game oink, es: scout juego de cartas}
  interests: [card games, board games]
  ages: [9, 99]
  price: [17, 25]
  icon: club
  role: play
  level: expert
  appeal: delight
  needs: [sight]

- id: spot-the-match-card-tin
  name: {en: Spot It, es: Dobble}
  about:
    en: "Any two cards share exactly one picture, and children usually see it first."
    es: "Dos cartas cualesquiera comparten un solo dibujo, y los niños suelen verlo antes."
  search: {en: spot it dobble card game, es: dobble juego de cartas}
  interests: [card games, board games]
  suits: [child]
  ages: [4, 12]
  price: [8, 15]
  involves: [toys]
  icon: eye
  role: play
  needs: [sight]

- id: sushi-go-drafting-game
  name: {en: Sushi Go, es: Sushi Go}
  about:
    en: "Keep one smiling dish and pass the rest, in rounds of five minutes."
    es: "Se elige un plato sonriente y se pasa el resto, en rondas de cinco minutos."
  search: {en: sushi go card game, es: sushi go juego de cartas}
  interests: [card games, board games]
  ages: [7, 99]
  price: [9, 14]
  icon: fish
  role: play
  needs: [sight]

- id: inlaid-cribbage-board
  name: {en: Inlaid cribbage board, es: Tablero de cribbage con taracea}
  about:
    en: "Solid wood with metal pegs and a compartment for the deck."
    es: "Madera maciza con clavijas de metal y hueco para la baraja."
  search: {en: wooden cribbage board metal pegs, es: tablero cribbage madera}
  interests: [card games]
  ages: [14, 99]
  price: [26, 48]
  icon: diamond
  role: upgrade
  kinds: [for two]
  needs: [sight, hands]

- id: roll-out-card-table-mat
  name: {en: Roll-out card table mat, es: Tapete de cartas enrollable}
  about:
    en: "Cards glide across it and lift easily, on any dining table."
    es: "Las cartas se deslizan y se levantan con facilidad en cualquier mesa."
  search: {en: rubber card table mat, es: tapete de cartas neopreno}
  interests: [card games, board games]
  ages: [14, 99]
  price: [28, 52]
  icon: heart
  role: upgrade
  level: expert
  needs: [space]

- id: clay-poker-chip-case
  name: {en: Case of clay poker chips, es: Maletín de fichas de póquer de arcilla}
  about:
    en: "Three hundred weighty chips with denominations, for a regular home game."
    es: "Trescientas fichas con peso y valor impreso, para la partida de siempre."
  search: {en: clay poker chip set 300, es: maletín póquer 300 fichas clay}
  interests: [card games]
  ages: [18, 99]
  price: [60, 120]
  icon: coins
  role: upgrade
  kinds: [luxury]

- id: sharp-edge-resin-dice
  name: {en: Sharp-edged resin dice, es: Dados de resina de arista viva}
  about:
    en: "Seven dice with swirls of foil inside; no player has ever had enough."
    es: "Siete dados con destellos en su interior; a nadie le sobran."
  search: {en: sharp edge resin dnd dice set, es: dados rol resina borde afilado}
  interests: [tabletop rpg, fantasy]
  ages: [12, 99]
  price: [15, 28]
  icon: dices
  role: upgrade
  appeal: delight
  needs: [sight]

- id: snap-corner-dice-tray
  name: {en: Folding dice tray, es: Bandeja de dados plegable}
  about:
    en: "It keeps rolls off the floor and packs flat inside a rulebook."
    es: "Evita que los dados caigan al suelo y se guarda plana en el manual."
  search: {en: folding felt dice tray, es: bandeja dados plegable fieltro}
  interests: [tabletop rpg, board games]
  ages: [10, 99]
  price: [9, 16]
  icon: dice-5
  role: gear
  kinds: [practical]

- id: one-shot-adventure-pdfs
  name: {en: A bundle of one-night adventures, es: Aventuras de una sola sesión}
  about:
    en: "Ready-to-run scenarios to download, for weeks when nobody had time to prepare."
    es: "Escenarios descargables y listos para dirigir cuando no hubo tiempo de preparar nada."
  search: {en: 5e one shot adventures pdf, es: aventuras rol one shot pdf}
  interests: [tabletop rpg, fantasy]
  ages: [13, 99]
  price: [8, 16]
  form: digital
  icon: scroll-text
  role: play
  needs: [sight]

- id: wipe-clean-battle-map-book
  name: {en: Book of battle maps, es: Libro de mapas de batalla}
  about:
    en: "Lay-flat, wipe-clean taverns, dungeons and forests, a page turn apart."
    es: "Tabernas, mazmorras y bosques borrables, a una página de distancia."
  search: {en: book of battle mats rpg, es: libro mapas de batalla rol}
  interests: [tabletop rpg]
  ages: [12, 99]
  price: [25, 40]
  involves: [books]
  icon: map
  role: gear
  needs: [sight]

- id: custom-character-miniature
  name: {en: Miniature of their own character, es: Miniatura de su propio personaje}
  about:
    en: "Credit to design their hero down to the boots and have it printed."
    es: "Saldo para diseñar a su héroe hasta las botas y recibirlo impreso."
  search: {en: hero forge custom miniature gift card, es: miniatura personalizada rol hero forge}
  interests: [tabletop rpg, model building, fantasy]
  ages: [12, 99]
  price: [25, 48]
  involves: [vouchers]
  form: digital
  icon: swords
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: wooden-game-masters-screen
  name: {en: Wooden game master's screen, es: Pantalla de máster de madera}
  about:
    en: "Engraved panels with magnets for notes, to hide the rolls in style."
    es: "Paneles grabados con imanes para notas, para ocultar las tiradas con estilo."
  search: {en: wooden dm screen magnetic, es: pantalla máster rol madera}
  interests: [tabletop rpg]
  ages: [14, 99]
  price: [65, 125]
  icon: castle
  role: upgrade
  level: expert
  kinds: [luxury]

- id: svengali-and-stripper-decks
  name: {en: Two classic trick decks, es: Dos barajas trucadas clásicas}
  about:
    en: "The Svengali and the tapered deck do the hard part while showmanship catches up."
    es: "La Svengali y la biselada hacen lo difícil mientras llega la soltura."
  search: {en: svengali and stripper deck set, es: baraja svengali y biselada}
  interests: [magic tricks]
  ages: [8, 99]
  price: [11, 19]
  icon: spade
  role: gear
  level: basic
  needs: [sight, hands]

- id: royal-road-card-magic
  name: {en: A classic course in card magic, es: Un curso clásico de cartomagia}
  about:
    en: "The book magicians recommend first, teaching each sleight with tricks that use it."
    es: "El libro que los magos recomiendan primero: cada técnica con juegos que la usan."
  search: {en: the royal road to card magic, es: cartomagia fundamental vicente canuto}
  interests: [magic tricks, card games]
  ages: [12, 99]
  price: [13, 28]
  involves: [books]
  icon: book-open
  role: learn
  needs: [sight, hands]

- id: light-from-nowhere-thumbs
  name: {en: Light-from-nowhere trick, es: Truco de la luz entre los dedos}
  about:
    en: "Pluck a red glow from the air and pass it through an ear, after a minute's practice."
    es: "Una luz roja sale del aire y atraviesa una oreja, tras un minuto de práctica."
  search: {en: d'lite magic light thumbs, es: pulgares luminosos magia}
  interests: [magic tricks]
  ages: [6, 99]
  price: [9, 18]
  involves: [toys, electronics]
  icon: sparkle
  role: play
  needs: [hands]

- id: first-magic-show-with-hat
  name: {en: Magic show in a top hat, es: Espectáculo de magia con chistera}
  about:
    en: "A hat with a secret pocket, a rabbit and tricks that small hands can do."
    es: "Una chistera con doble fondo, un conejo y trucos para manos pequeñas."
  search: {en: kids magic set with hat and rabbit, es: juego magia niños chistera conejo}
  interests: [magic tricks, dress-up]
  ages: [5, 10]
  price: [24, 40]
  involves: [toys]
  icon: rabbit
  role: play
  level: basic
  needs: [hands]

- id: spun-metal-cups-and-balls
  name: {en: Metal cups and balls, es: Cubiletes de metal}
  about:
    en: "The oldest trick there is, in cups heavy enough to perform with."
    es: "El juego más antiguo que existe, con cubiletes de peso profesional."
  search: {en: copper cups and balls magic, es: cubiletes magia cobre}
  interests: [magic tricks]
  ages: [12, 99]
  price: [32, 62]
  icon: wand-sparkles
  role: upgrade
  level: expert
  needs: [hands]

- id: close-up-magic-show-seats
  name: {en: Two seats at a close-up magic show, es: Dos entradas para magia de cerca}
  about:
    en: "Near enough to watch the hands, and still no wiser."
    es: "Tan cerca como para vigilar las manos, y ni así."
  search: {en: close up magic show tickets, es: entradas espectáculo magia de cerca}
  interests: [magic tricks, theater]
  ages: [10, 99]
  price: [65, 125]
  involves: [outings]
  form: experience
  icon: ticket
  role: outing
  level: expert
  appeal: delight
  kinds: [for two]
  needs: [sight]

- id: three-in-one-brick-animal
  name: {en: Three-in-one LEGO animal, es: Animal de LEGO tres en uno}
  about:
    en: "The same bricks make three different creatures, so it gets built again."
    es: "Las mismas piezas forman tres criaturas, así que se arma más de una vez."
  search: {en: lego creator 3 in 1 animal, es: lego creator 3 en 1 animales}
  interests: [lego, animals]
  ages: [6, 12]
  price: [10, 20]
  involves: [toys]
  icon: rabbit
  role: project
  needs: [sight, hands]

- id: duplo-number-train
  name: {en: DUPLO number train, es: Tren de los números DUPLO}
  about:
    en: "Big, easy bricks that roll along and teach counting on the way."
    es: "Piezas grandes y fáciles que ruedan y enseñan a contar por el camino."
  search: {en: lego duplo number train, es: lego duplo tren de los números}
  interests: [lego, trains, toy vehicles]
  ages: [2, 4]
  price: [16, 24]
  involves: [toys]
  icon: train-front
  role: play
  kinds: [educational]

- id: drawstring-brick-play-mat
  name: {en: Play mat that cinches into a bag, es: Tapete que se cierra como un saco}
  about:
    en: "Spread the bricks out to search, then pull the cord to clear the floor."
    es: "Se extienden las piezas para buscar y se tira del cordón para recoger."
  search: {en: drawstring toy storage play mat, es: saco tapete guarda juguetes}
  interests: [lego]
  ages: [3, 11]
  price: [13, 24]
  involves: [toys]
  icon: shopping-bag
  role: fix
  kinds: [practical]

- id: brick-built-roses
  name: {en: LEGO flowers, es: Flores de LEGO}
  about:
    en: "A few stems to build in an evening and keep in a real vase."
    es: "Unos tallos para armar en una tarde y poner en un jarrón de verdad."
  search: {en: lego botanicals roses, es: lego botanicals rosas}
  interests: [lego, flowers]
  ages: [8, 99]
  price: [12, 18]
  involves: [toys, decor]
  icon: rose
  role: project
  needs: [sight, hands]

- id: big-box-of-classic-bricks
  name: {en: Big box of loose bricks, es: Caja grande de piezas sueltas}
  about:
    en: "Hundreds of bricks, wheels and windows with no right answer."
    es: "Cientos de piezas, ruedas y ventanas sin una única solución."
  search: {en: lego classic large creative brick box, es: lego classic caja de ladrillos grande}
  interests: [lego]
  suits: [child]
  ages: [4, 11]
  price: [35, 58]
  involves: [toys]
  icon: blocks
  role: play
  needs: [hands]

- id: minifigure-wall-display
  name: {en: Minifigure display frame, es: Vitrina para minifiguras}
  about:
    en: "Dust-free rows for the characters too good for the bin."
    es: "Filas sin polvo para los personajes que no merecen acabar en la caja."
  search: {en: minifigure display case wall, es: vitrina minifiguras pared}
  interests: [lego, collecting]
  ages: [8, 99]
  price: [24, 44]
  involves: [decor]
  icon: frame
  role: display
  level: expert
  needs: [sight]

- id: brick-bonsai-tree
  name: {en: LEGO bonsai tree, es: Bonsái de LEGO}
  about:
    en: "A calm build with swappable green leaves and pink blossom made of tiny frogs."
    es: "Un montaje relajante, con hojas verdes o flores rosas hechas de ranitas."
  search: {en: lego bonsai tree, es: lego bonsái}
  interests: [lego, houseplants]
  ages: [14, 99]
  price: [40, 55]
  involves: [toys, decor]
  icon: tree-deciduous
  role: project
  appeal: delight
  needs: [sight, hands]

- id: technic-working-gearbox-car
  name: {en: Technic car with a working engine, es: Coche Technic con motor móvil}
  about:
    en: "Pistons, steering and a differential that move as the real ones do."
    es: "Pistones, dirección y diferencial que se mueven como los de verdad."
  search: {en: lego technic car, es: lego technic coche}
  interests: [lego, cars, model building]
  ages: [10, 99]
  price: [70, 140]
  involves: [toys]
  icon: cog
  role: project
  level: expert
  kinds: [geeky]
  needs: [sight, hands]

- id: minecraft-wall-torch-lamp
  name: {en: Minecraft torch lamp, es: Lámpara antorcha de Minecraft}
  about:
    en: "It stands on a desk or mounts on the wall, and no mobs spawn in the bedroom."
    es: "Va en la mesa o en la pared, y así no aparecen monstruos en el cuarto."
  search: {en: minecraft torch lamp, es: lámpara antorcha minecraft}
  interests: [minecraft, gaming]
  ages: [6, 16]
  price: [16, 27]
  involves: [electronics, decor]
  icon: flame
  role: display
  appeal: delight
  needs: [sight]

- id: redstone-handbook
  name: {en: Official redstone guide, es: Guía oficial de redstone}
  about:
    en: "Diagrams for hidden doors and automatic farms, which are logic circuits in disguise."
    es: "Esquemas de puertas ocultas y granjas automáticas: circuitos lógicos disfrazados."
  search: {en: minecraft redstone handbook, es: guía minecraft redstone libro}
  interests: [minecraft]
  ages: [8, 15]
  price: [9, 15]
  involves: [books]
  icon: book-open
  role: learn
  needs: [sight]

- id: minecoins-code
  name: {en: Minecoins, es: Minecoins}
  about:
    en: "A code for new worlds and skins in the Bedrock edition's marketplace."
    es: "Un código para mundos y aspectos nuevos en la tienda de la edición Bedrock."
  search: {en: minecraft minecoins digital code, es: minecoins código digital}
  interests: [minecraft]
  ages: [7, 17]
  price: [10, 20]
  involves: [screens, vouchers]
  form: digital
  icon: coins
  role: supply
  needs: [sight]

- id: minecraft-axolotl-plush
  name: {en: Minecraft axolotl plush, es: Ajolote de peluche de Minecraft}
  about:
    en: "The game's friendliest creature, square and soft."
    es: "La criatura más simpática del juego, cuadrada y blandita."
  search: {en: minecraft axolotl plush, es: peluche ajolote minecraft}
  interests: [minecraft, stuffed animals, axolotls]
  ages: [4, 12]
  price: [12, 22]
  involves: [toys]
  icon: fish
  role: comfort
  kinds: [cosy]

- id: magnetic-pixel-world-cubes
  name: {en: Magnetic world-building cubes, es: Cubos magnéticos para crear mundos}
  about:
    en: "Grass, lava and water blocks that snap together on the table."
    es: "Bloques de hierba, lava y agua que se unen sobre la mesa."
  search: {en: magnetic blocks pixel world cubes, es: cubos magnéticos mundo píxel}
  interests: [minecraft]
  ages: [4, 11]
  price: [25, 45]
  involves: [toys]
  icon: cuboid
  role: play
  appeal: delight

- id: builders-and-biomes-game
  name: {en: "Minecraft: Builders & Biomes", es: "Minecraft: Builders & Biomes"}
  about:
    en: "A family board game of mining a real cube of wooden blocks."
    es: "Un juego de mesa familiar en el que se pica un cubo real de bloques de madera."
  search: {en: minecraft builders and biomes board game, es: minecraft builders and biomes juego de mesa}
  interests: [minecraft, board games]
  ages: [9, 17]
  price: [28, 42]
  involves: [toys]
  icon: pickaxe
  role: play
  needs: [sight]

- id: large-brick-minecraft-base
  name: {en: Large LEGO Minecraft set, es: Set grande de LEGO Minecraft}
  about:
    en: "A whole base with mobs, made to be pulled apart and rearranged."
    es: "Una base entera con criaturas, pensada para desarmar y reorganizar."
  search: {en: lego minecraft large set, es: lego minecraft set grande}
  interests: [minecraft, lego]
  ages: [8, 15]
  price: [65, 120]
  involves: [toys]
  icon: toy-brick
  role: project
  needs: [sight, hands]

- id: zippered-pokemon-card-binder
  name: {en: Zip-up card binder, es: Álbum de cartas con cremallera}
  about:
    en: "Side-loading pockets keep four hundred cards flat on the way to school."
    es: "Sus fundas laterales mantienen planas cuatrocientas cartas camino de la escuela."
  search: {en: pokemon card binder zipper, es: álbum cartas pokémon cremallera}
  interests: [pokemon, collecting]
  ages: [6, 17]
  price: [12, 22]
  icon: album
  role: gear
  kinds: [practical]

- id: pokemon-booster-tin
  name: {en: Tin of Pokémon booster packs, es: Lata de sobres Pokémon}
  about:
    en: "Several sealed packs, a guaranteed foil card and a tin to keep them in."
    es: "Varios sobres cerrados, una carta brillante asegurada y una lata para guardarlas."
  search: {en: pokemon tcg tin, es: lata cartas pokémon}
  interests: [pokemon, card games, collecting]
  ages: [6, 40]
  price: [17, 27]
  involves: [toys]
  icon: sparkles
  role: supply
  needs: [sight]

- id: pokemon-handbook-of-every-species
  name: {en: Handbook of every Pokémon, es: Guía de todos los Pokémon}
  about:
    en: "Types, heights and evolutions, to be memorized and recited at dinner."
    es: "Tipos, alturas y evoluciones, para memorizar y recitar en la cena."
  search: {en: pokemon deluxe essential handbook, es: enciclopedia pokémon libro}
  interests: [pokemon]
  ages: [6, 12]
  price: [11, 18]
  involves: [books]
  icon: book-search
  role: read
  needs: [sight]

- id: eevee-bedtime-plush
  name: {en: Eevee or Pikachu plush, es: Peluche de Eevee o Pikachu}
  about:
    en: "A first partner Pokémon in a size for carrying around."
    es: "Un primer compañero Pokémon, del tamaño justo para llevarlo encima."
  search: {en: pokemon plush 8 inch official, es: peluche pokémon oficial 20 cm}
  interests: [pokemon, stuffed animals]
  ages: [3, 14]
  price: [13, 22]
  involves: [toys]
  icon: zap
  role: comfort
  kinds: [cosy]

- id: poke-ball-trainer-belt
  name: {en: Trainer's belt and carry case, es: Cinturón y mochila de entrenador}
  about:
    en: "Clip-on Poké Balls, figures and a backpack that opens into a battlefield."
    es: "Poké Balls, figuras y una mochila que se abre en un campo de batalla."
  search: {en: pokemon carry case playset clip n go, es: pokémon mochila escenario cinturón entrenador}
  interests: [pokemon, dress-up]
  ages: [4, 9]
  price: [32, 54]
  involves: [toys]
  icon: backpack
  role: play

- id: elite-trainer-box
  name: {en: Elite Trainer Box, es: Caja de Entrenador Élite}
  about:
    en: "Boosters from a recent set, with sleeves, dice and dividers."
    es: "Sobres de una expansión reciente, con fundas, dados y separadores."
  search: {en: pokemon elite trainer box, es: pokémon caja entrenador élite}
  interests: [pokemon, card games, collecting]
  ages: [8, 45]
  price: [46, 68]
  involves: [toys]
  icon: package-open
  role: supply
  appeal: delight
  needs: [sight]

- id: die-cast-poke-ball-replica
  name: {en: Die-cast Poké Ball replica, es: Réplica metálica de Poké Ball}
  about:
    en: "A weighty display piece whose button glows as a hand comes near."
    es: "Una pieza de exposición cuyo botón se ilumina al acercar la mano."
  search: {en: die cast poke ball replica, es: réplica poké ball metal}
  interests: [pokemon, collecting]
  ages: [14, 50]
  price: [95, 140]
  involves: [electronics, decor]
  icon: circle-dot
  role: display
  level: expert
  appeal: delight
  kinds: [luxury]

- id: clear-stepped-display-risers
  name: {en: Clear display risers, es: Gradas transparentes de exposición}
  about:
    en: "Steps that bring the back row of a collection into view."
    es: "Escalones que dejan ver la última fila de la colección."
  search: {en: acrylic display risers, es: gradas acrílicas expositor}
  interests: [collecting]
  ages: [9, 99]
  price: [13, 24]
  involves: [decor]
  icon: chart-no-axes-column-increasing
  role: display
  appeal: dull
  kinds: [practical]

- id: museum-wax-for-shelves
  name: {en: Museum wax, es: Cera de museo}
  about:
    en: "A removable dab holds fragile pieces steady against cats and elbows."
    es: "Una pizca removible protege las piezas frágiles de gatos y codos."
  search: {en: museum wax, es: cera de museo fijadora}
  interests: [collecting]
  ages: [16, 99]
  price: [9, 15]
  icon: shield-check
  role: fix
  appeal: dull
  kinds: [practical]

- id: pound-of-world-coins
  name: {en: A bag of world coins, es: Una bolsa de monedas del mundo}
  about:
    en: "Unsorted coins from dozens of countries, for a weekend of identifying."
    es: "Monedas sin clasificar de decenas de países, para un fin de semana de pesquisas."
  search: {en: mixed world coins lot, es: lote monedas del mundo}
  interests: [collecting, geography, history]
  ages: [8, 99]
  price: [15, 28]
  icon: coins
  role: play
  needs: [sight]

- id: birth-year-proof-coin-set
  name: {en: Proof coins from their birth year, es: Monedas de su año de nacimiento}
  about:
    en: "Mirror-finish coins, still sealed as the mint issued them."
    es: "Monedas con acabado espejo, en el estuche original de la casa de moneda."
  search: {en: birth year proof coin set, es: set monedas año de nacimiento}
  interests: [collecting, history]
  ages: [18, 80]
  price: [22, 44]
  icon: badge-cent
  role: display
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: glass-lidded-specimen-case
  name: {en: Glass-lidded collector's case, es: Caja de coleccionista con tapa de vidrio}
  about:
    en: "Lined compartments for pins, medals, shells or whatever it is this year."
    es: "Compartimentos forrados para insignias, medallas, conchas o lo que toque este año."
  search: {en: wooden display case glass lid compartments, es: caja expositora madera tapa cristal compartimentos}
  interests: [collecting, rocks and fossils]
  ages: [10, 99]
  price: [26, 48]
  involves: [decor]
  icon: layout-grid
  role: display
  needs: [sight]

- id: lit-tabletop-curio-cabinet
  name: {en: Lit display cabinet, es: Vitrina iluminada}
  about:
    en: "Dustproof doors and lit shelves give the best pieces a proper stage."
    es: "Puertas contra el polvo y estantes con luz para lucir las mejores piezas."
  search: {en: led display cabinet collectibles, es: vitrina con luz led coleccionables}
  interests: [collecting, model building]
  ages: [14, 99]
  price: [70, 135]
  involves: [decor, electronics]
  icon: shelving-unit
  role: display
  level: expert
  needs: [sight, space]

- id: game-review-chess-membership
  name: {en: A coach for every game they play, es: Un entrenador para cada partida}
  about:
    en: "Months of unlimited puzzles, and each blunder explained."
    es: "Meses de problemas sin límite, con cada error explicado."
  search: {en: online chess membership gift, es: suscripción ajedrez online regalo}
  interests: [chess]
  ages: [9, 99]
  price: [25, 50]
  involves: [subscriptions, screens]
  form: digital
  icon: crown
  role: join
  needs: [sight]
