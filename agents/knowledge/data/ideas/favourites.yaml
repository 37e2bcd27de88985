# For someone who names a character, an artist or an animal, and for nobody else.

- id: snow-queen-dress-and-cape
  name: {en: Elsa dress with a snowflake cape, es: Vestido de Elsa con capa de copos}
  about:
    en: Soft enough to wear all day, with a cape made for twirling.
    es: Tan suave que se lleva todo el día, con una capa hecha para dar vueltas.
  search: {en: frozen elsa dress up, es: disfraz elsa frozen}
  interests: [frozen]
  ages: [3, 8]
  price: [18, 30]
  involves: [clothing, toys]
  icon: snowflake
  role: wear

- id: olaf-huggable-plush
  name: {en: Huggable Olaf, es: Olaf para abrazar}
  about:
    en: The snowman who likes warm hugs, in a size for taking to bed.
    es: El muñeco de nieve que adora los abrazos, en tamaño para dormir con él.
  search: {en: frozen olaf plush, es: peluche olaf frozen}
  interests: [frozen]
  ages: [2, 10]
  price: [13, 21]
  involves: [toys]
  icon: snowflake
  role: comfort
  kinds: [cosy]

- id: arendelle-brick-castle
  name: {en: Arendelle castle in LEGO bricks, es: Castillo de Arendelle de LEGO}
  about:
    en: A small castle to build, with Anna and Elsa to move in.
    es: Un castillo pequeño para montar, con Anna y Elsa listas para mudarse.
  search: {en: lego frozen castle, es: lego castillo frozen}
  interests: [frozen]
  ages: [4, 10]
  price: [25, 45]
  involves: [toys]
  icon: castle
  role: project
  needs: [sight, hands]

- id: frozen-five-minute-stories
  name: {en: Five-minute Frozen stories, es: Cuentos de Frozen de cinco minutos}
  about:
    en: A dozen new adventures, each the length of a bedtime.
    es: Una docena de aventuras nuevas, cada una justa para antes de dormir.
  search: {en: 5-minute frozen stories, es: cuentos de 5 minutos frozen}
  interests: [frozen]
  ages: [3, 8]
  price: [9, 15]
  involves: [books]
  icon: book-open
  role: read
  needs: [sight]

- id: rescue-pup-with-vehicle
  name: {en: Paw Patrol pup with a rescue vehicle, es: Cachorro de la Patrulla Canina con su vehículo}
  about:
    en: Pick their favorite pup, who pops in and out of the driver's seat.
    es: Elige a su cachorro favorito, que sube y baja del asiento del conductor.
  search: {en: paw patrol vehicle with figure, es: patrulla canina vehículo con figura}
  interests: [paw patrol]
  ages: [3, 7]
  price: [10, 18]
  involves: [toys]
  icon: paw-print
  role: play

- id: pups-lookout-tower
  name: {en: Paw Patrol lookout tower, es: Torre de vigilancia de la Patrulla Canina}
  about:
    en: An elevator and a slide send the pups off on each mission.
    es: Un ascensor y un tobogán lanzan a los cachorros a cada misión.
  search: {en: paw patrol lookout tower, es: torre patrulla canina}
  interests: [paw patrol]
  ages: [3, 7]
  price: [30, 50]
  involves: [toys]
  icon: tower-control
  role: play
  needs: [space]

- id: pups-look-and-find
  name: {en: Paw Patrol look-and-find book, es: Busca y encuentra de la Patrulla Canina}
  about:
    en: Busy scenes of Adventure Bay that need no reading.
    es: Escenas de Bahía Aventura llenas de detalles, sin necesidad de leer.
  search: {en: paw patrol look and find, es: busca y encuentra patrulla canina}
  interests: [paw patrol]
  ages: [2, 6]
  price: [8, 12]
  involves: [books]
  icon: search
  role: read
  needs: [sight]

- id: heeler-family-figures
  name: {en: Bluey and her family as figures, es: Figuras de Bluey y su familia}
  about:
    en: All four Heelers, for acting out episodes and inventing new ones.
    es: Los cuatro Heeler, para recrear capítulos e inventar otros.
  search: {en: bluey family figure pack, es: figuras familia bluey}
  interests: [bluey]
  ages: [3, 7]
  price: [11, 17]
  involves: [toys]
  icon: dog
  role: play

- id: heeler-family-house
  name: {en: Bluey's fold-out house, es: Casa desplegable de Bluey}
  about:
    en: It opens into furnished rooms and closes with everything inside.
    es: Se abre en habitaciones amuebladas y se cierra con todo dentro.
  search: {en: bluey family home playset, es: casa de bluey juguete}
  interests: [bluey]
  ages: [3, 7]
  price: [30, 48]
  involves: [toys]
  icon: house
  role: play
  appeal: delight

- id: bluey-sleepytime-book
  name: {en: Bluey's Sleepytime picture book, es: Cuento de Bluey para dormir}
  about:
    en: A much-loved episode, retold for the last story of the day.
    es: Un capítulo muy querido, convertido en el último cuento del día.
  search: {en: bluey sleepytime book, es: bluey cuento buenas noches}
  interests: [bluey]
  ages: [2, 7]
  price: [9, 15]
  involves: [books]
  icon: moon
  role: read
  needs: [sight]

- id: peppa-red-family-car
  name: {en: Peppa's red family car, es: Coche rojo de la familia de Peppa}
  about:
    en: Seats the whole family for trips around the living room.
    es: Lleva a toda la familia de excursión por el salón.
  search: {en: peppa pig family red car, es: coche rojo peppa pig}
  interests: [peppa pig]
  ages: [3, 6]
  price: [16, 26]
  involves: [toys]
  icon: car
  role: play

- id: peppa-little-library
  name: {en: Peppa Pig little library, es: Minibiblioteca de Peppa Pig}
  about:
    en: Six chunky books whose backs make a picture.
    es: Seis libritos de cartón cuyas tapas forman un dibujo.
  search: {en: peppa pig little library, es: mi pequeña biblioteca peppa pig}
  interests: [peppa pig]
  ages: [1, 5]
  price: [7, 11]
  involves: [books]
  icon: library
  role: read
  needs: [sight]

- id: peppa-puddle-boots
  name: {en: Peppa Pig boots for muddy puddles, es: Botas de agua de Peppa Pig}
  about:
    en: So that they can jump in puddles just as she does.
    es: Para saltar en los charcos de barro igual que ella.
  search: {en: peppa pig rain boots, es: botas de agua peppa pig}
  interests: [peppa pig]
  ages: [2, 6]
  price: [18, 28]
  involves: [clothing]
  icon: cloud-rain
  role: wear
  appeal: delight
  needs: [mobility]

- id: elmo-soft-friend
  name: {en: Soft Elmo to carry everywhere, es: Elmo blandito para llevar a todas partes}
  about:
    en: Light, washable and easy for small hands to hold.
    es: Ligero, lavable y fácil de agarrar con manos pequeñas.
  search: {en: sesame street elmo plush, es: peluche elmo}
  interests: [elmo, sesame street]
  ages: [1, 5]
  price: [12, 20]
  involves: [toys]
  icon: smile
  role: comfort
  kinds: [cosy]

- id: elmo-lift-and-look
  name: {en: Elmo's big lift-and-look book, es: Gran libro de solapas de Elmo}
  about:
    en: Dozens of flaps hide letters, numbers and friends.
    es: Decenas de solapas esconden letras, números y amigos.
  search: {en: elmo lift and look book, es: libro solapas elmo}
  interests: [elmo, sesame street]
  ages: [1, 4]
  price: [8, 14]
  involves: [books]
  icon: book-open
  role: read
  needs: [sight]

- id: thomas-push-along-loop
  name: {en: Thomas with a loop of track, es: Thomas con un circuito de vías}
  about:
    en: A first railway, with the blue engine to push around it.
    es: Un primer ferrocarril, con la locomotora azul para empujar.
  search: {en: thomas and friends track set, es: circuito thomas y sus amigos}
  interests: [thomas the tank engine]
  ages: [3, 6]
  price: [16, 30]
  involves: [toys]
  icon: train-front
  role: play

- id: minnie-tea-party
  name: {en: Minnie's tea party set, es: Juego de té de Minnie}
  about:
    en: Cups and a polka-dot pot for serving every toy in the house.
    es: Tazas y una tetera de lunares para servir a todos los muñecos.
  search: {en: minnie mouse tea set toy, es: juego de té minnie juguete}
  interests: [minnie mouse]
  ages: [3, 7]
  price: [14, 24]
  involves: [toys]
  icon: cup-soda
  role: play

- id: mickey-classic-plush
  name: {en: Classic Mickey plush, es: Peluche clásico de Mickey}
  about:
    en: Red shorts, big ears and embroidered eyes that stay put.
    es: Pantalón rojo, orejas grandes y ojos bordados que no se sueltan.
  search: {en: mickey mouse plush, es: peluche mickey mouse}
  interests: [mickey mouse]
  ages: [1, 9]
  price: [14, 24]
  involves: [toys]
  icon: smile
  role: comfort
  kinds: [cosy]

- id: moana-voyaging-canoe
  name: {en: Moana doll with her canoe, es: Muñeca de Vaiana con su canoa}
  about:
    en: Ready to sail across the bath or the bedroom floor.
    es: Lista para navegar por la bañera o por el suelo del cuarto.
  search: {en: moana doll canoe, es: muñeca vaiana canoa}
  interests: [moana]
  ages: [3, 8]
  price: [20, 34]
  involves: [toys]
  icon: sailboat
  role: play

- id: barbie-vet-clinic
  name: {en: Barbie's pet clinic, es: Clínica de mascotas de Barbie}
  about:
    en: A doll, an examining table and small patients to look after.
    es: Una muñeca, una camilla y pequeños pacientes a los que cuidar.
  search: {en: barbie vet playset, es: barbie veterinaria}
  interests: [barbie]
  ages: [3, 9]
  price: [20, 32]
  involves: [toys]
  icon: stethoscope
  role: play

- id: hello-kitty-stationery-case
  name: {en: Hello Kitty stationery set, es: Set de papelería de Hello Kitty}
  about:
    en: Notepads, stickers and pens for letters to friends.
    es: Libretas, pegatinas y bolígrafos para escribir a sus amistades.
  search: {en: hello kitty stationery set, es: set papelería hello kitty}
  interests: [hello kitty]
  ages: [5, 16]
  price: [11, 19]
  icon: pencil
  role: supply
  needs: [sight]

- id: hello-kitty-squishy-plush
  name: {en: Squishy Hello Kitty plush, es: Peluche blandito de Hello Kitty}
  about:
    en: Soft enough to be a pillow, with the bow in its place.
    es: Tan blando que sirve de cojín, y con el lazo en su sitio.
  search: {en: hello kitty plush, es: peluche hello kitty}
  interests: [hello kitty]
  ages: [3, 30]
  price: [15, 25]
  involves: [toys]
  icon: cat
  role: comfort
  kinds: [cosy]

- id: four-turtle-brothers
  name: {en: All four Ninja Turtles as figures, es: Las cuatro Tortugas Ninja en figuras}
  about:
    en: The whole team at once, so that nobody's favorite is missing.
    es: El equipo completo, para que no falte la favorita de nadie.
  search: {en: ninja turtles figures 4 pack, es: pack figuras tortugas ninja}
  interests: [ninja turtles]
  ages: [4, 10]
  price: [25, 40]
  involves: [toys]
  icon: turtle
  role: play

- id: spider-man-brick-mech
  name: {en: Spider-Man mech in LEGO bricks, es: Armadura robótica de Spider-Man de LEGO}
  about:
    en: Quick to build, and sturdy enough to play with afterwards.
    es: Se monta rápido y aguanta el juego de después.
  search: {en: lego spider-man mech, es: lego spider-man armadura robótica}
  interests: [spider-man]
  ages: [6, 11]
  price: [13, 21]
  involves: [toys]
  icon: blocks
  role: project
  needs: [sight, hands]

- id: batmobile-brick-chase
  name: {en: Batmobile in LEGO bricks, es: Batmóvil de LEGO}
  about:
    en: The car, the hero and a villain to chase.
    es: El coche, el héroe y un villano al que perseguir.
  search: {en: lego batman batmobile, es: lego batmóvil batman}
  interests: [batman]
  ages: [6, 14]
  price: [24, 40]
  involves: [toys]
  icon: car
  role: project
  needs: [sight, hands]

- id: sonic-speed-sphere
  name: {en: Sonic's speed sphere course, es: Circuito de la esfera de Sonic}
  about:
    en: Build the level, then hit the launcher to send him through it.
    es: Se monta el nivel y un golpe al lanzador lo manda a recorrerlo.
  search: {en: lego sonic speed sphere, es: lego sonic esfera de velocidad}
  interests: [sonic]
  ages: [6, 12]
  price: [22, 34]
  involves: [toys]
  icon: zap
  role: play
  appeal: delight
  needs: [sight, hands]

- id: fortnite-v-bucks
  name: {en: V-Bucks for Fortnite, es: PaVos para Fortnite}
  about:
    en: They choose the outfit or the season's pass themselves.
    es: Para que elija su traje o el pase de la temporada.
  search: {en: fortnite v-bucks gift card, es: tarjeta pavos fortnite}
  interests: [fortnite]
  ages: [10, 30]
  price: [10, 36]
  involves: [screens, vouchers]
  form: digital
  icon: gamepad-2
  role: supply
  needs: [sight]

- id: roblox-robux-credit
  name: {en: Robux for Roblox, es: Robux para Roblox}
  about:
    en: Pocket money for the worlds where they meet their friends.
    es: Una paga para los mundos donde se junta con sus amigos.
  search: {en: roblox gift card, es: tarjeta regalo roblox}
  interests: [roblox]
  ages: [8, 17]
  price: [10, 30]
  involves: [screens, vouchers]
  form: digital
  icon: gamepad-2
  role: supply
  needs: [sight]

- id: nerf-pair-with-target
  name: {en: Two Nerf blasters and a target, es: Dos lanzadores Nerf y una diana}
  about:
    en: One each, and something to aim at besides each other.
    es: Uno para cada uno, y algo a lo que apuntar que no sea el otro.
  search: {en: nerf blaster 2 pack target, es: pack lanzadores nerf diana}
  interests: [nerf]
  ages: [8, 13]
  price: [20, 36]
  involves: [toys]
  icon: target
  role: play
  kinds: [for two]
  needs: [sight, mobility]

- id: eras-friendship-bracelet-kit
  name: {en: Taylor Swift friendship bracelet kit, es: Kit de pulseras de la amistad de Taylor Swift}
  about:
    en: Letter beads and a color for every album, to make and trade.
    es: Cuentas con letras y un color por disco, para hacer e intercambiar.
  search: {en: taylor swift friendship bracelet kit, es: kit pulseras taylor swift}
  interests: [taylor swift]
  ages: [8, 35]
  price: [12, 22]
  involves: [jewelry]
  icon: sparkles
  role: project
  appeal: delight
  needs: [sight, hands]

- id: swift-stories-behind-songs
  name: {en: The stories behind Taylor Swift's songs, es: Las historias tras las canciones de Taylor Swift}
  about:
    en: Album by album, for someone who knows every lyric already.
    es: Disco a disco, para quien ya se sabe todas las letras.
  search: {en: taylor swift stories behind the songs book, es: libro taylor swift canciones}
  interests: [taylor swift]
  ages: [11, 99]
  price: [16, 28]
  involves: [books]
  icon: book-open
  role: read
  needs: [sight]

- id: beatles-abbey-road-record
  name: {en: Abbey Road on vinyl, es: Abbey Road en vinilo}
  about:
    en: The anniversary mix, with the famous crossing at full size.
    es: La mezcla de aniversario, con el famoso paso de cebra a tamaño completo.
  search: {en: beatles abbey road vinyl, es: beatles abbey road vinilo}
  interests: [beatles]
  ages: [13, 99]
  price: [24, 36]
  icon: disc-3
  role: play
  level: basic
  needs: [hearing]

- id: long-armed-sloth-plush
  name: {en: Sloth that hangs on for a hug, es: Perezoso que se cuelga para abrazar}
  about:
    en: Its long arms fasten around a neck or a bedpost.
    es: Sus largos brazos se cierran alrededor del cuello o de la cama.
  search: {en: hanging sloth plush, es: peluche perezoso colgante}
  interests: [sloths]
  ages: [3, 14]
  price: [12, 20]
  involves: [toys]
  icon: tree-palm
  role: comfort
  kinds: [cosy]

- id: floppy-shark-plush
  name: {en: Floppy shark as long as a pillow, es: Tiburón blandito tan largo como una almohada}
  about:
    en: All teeth and no bite, for reading against and sleeping beside.
    es: Muchos dientes y ningún mordisco, para leer apoyado y dormir al lado.
  search: {en: large shark plush, es: peluche tiburón grande}
  interests: [sharks]
  ages: [3, 16]
  price: [15, 25]
  involves: [toys]
  icon: fish
  role: comfort
  appeal: delight
  kinds: [cosy]
