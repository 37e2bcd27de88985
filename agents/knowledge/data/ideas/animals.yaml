- id: dog-snuffle-mat
  name: {en: Snuffle mat, es: Alfombra olfativa}
  about:
    en: "Hides kibble in fleece folds and keeps a dog's nose busy on wet days."
    es: "Esconde la comida entre pliegues y entretiene al perro los días de lluvia."
  search: {en: snuffle mat for dogs, es: alfombra olfativa perros}
  interests: [dogs]
  ages: [10, 99]
  price: [14, 26]
  icon: dog
  role: play

- id: paw-print-keepsake-frame
  name: {en: Paw print keepsake frame, es: Marco con la huella de su mascota}
  about:
    en: "Soft clay takes the print, which sits beside a favorite photo."
    es: "La huella queda en arcilla, junto a una foto favorita."
  search: {en: pet paw print keepsake frame kit, es: marco huella mascota kit}
  interests: [dogs, cats]
  ages: [8, 99]
  price: [14, 24]
  involves: [decor]
  icon: paw-print
  role: keepsake
  kinds: [personal]

- id: dog-walk-crossbody-bag
  name: {en: Dog-walking bag, es: Bolso para pasear al perro}
  about:
    en: "A place for treats, bags, ball and phone, ready by the door."
    es: "Premios, bolsas, pelota y teléfono, siempre listos junto a la puerta."
  search: {en: dog walking crossbody bag, es: bolso paseo perro bandolera}
  interests: [dogs]
  ages: [12, 99]
  price: [16, 28]
  icon: handbag
  role: gear
  kinds: [practical]

- id: custom-dog-watercolor
  name: {en: Watercolor portrait of their dog, es: Retrato de su perro en acuarela}
  about:
    en: "Painted from a photo, down to the one crooked ear."
    es: "Pintado a partir de una foto, con su oreja torcida y todo."
  search: {en: custom dog portrait watercolor, es: retrato perro personalizado acuarela}
  interests: [dogs]
  ages: [12, 99]
  price: [35, 70]
  involves: [decor]
  icon: palette
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal, handmade]
  needs: [sight]

- id: hands-free-dog-leash
  name: {en: Hands-free bungee leash, es: Correa manos libres con amortiguador}
  about:
    en: "A padded belt and springy lead for long walks together."
    es: "Cinturón acolchado y correa elástica para largas caminatas juntos."
  search: {en: hands free dog leash waist belt, es: correa manos libres perro cinturón}
  interests: [dogs]
  ages: [14, 99]
  price: [24, 40]
  involves: [exercise]
  icon: footprints
  role: gear
  kinds: [practical]
  needs: [mobility]

- id: dog-breed-dna-test
  name: {en: Dog DNA test, es: Test de ADN para perros}
  about:
    en: "A cheek swab settles which breeds went into the mix."
    es: "Una muestra de saliva aclara qué razas lleva en la mezcla."
  search: {en: dog dna breed test kit, es: test adn perro razas}
  interests: [dogs]
  ages: [18, 99]
  price: [70, 130]
  icon: dna
  role: keepsake
  level: expert
  appeal: delight
  kinds: [quirky]

- id: outdoor-dog-photo-session
  name: {en: Photo session with their dog, es: Sesión de fotos con su perro}
  about:
    en: "An hour in the park with a photographer who knows how to get ears up."
    es: "Una hora en el parque con un fotógrafo que sabe captar su atención."
  search: {en: pet photography session voucher, es: sesión de fotos con mascota regalo}
  interests: [dogs]
  ages: [16, 99]
  price: [90, 170]
  involves: [outings]
  form: experience
  icon: camera
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [sight, mobility]

- id: plush-puppy-vet-carrier
  name: {en: Plush puppy with a vet's kit, es: Perrito de peluche con maletín veterinario}
  about:
    en: "A patient to examine, bandage and carry everywhere."
    es: "Un paciente al que auscultar, vendar y llevar a todas partes."
  search: {en: toy vet kit plush puppy carrier, es: set veterinario juguete perrito transportín}
  interests: [dogs, animals, stuffed animals]
  ages: [3, 8]
  price: [18, 30]
  involves: [toys]
  icon: stethoscope
  role: play

- id: kids-dog-tricks-book
  name: {en: Dog tricks that children can teach, es: Trucos caninos para enseñar en familia}
  about:
    en: "Photo steps for sit, spin and high five, written for young trainers."
    es: "Fotos paso a paso para enseñar a sentarse, girar y dar la pata."
  search: {en: dog training tricks book for kids, es: libro adiestrar perro para niños}
  interests: [dogs]
  ages: [7, 13]
  price: [11, 19]
  involves: [books]
  icon: bone
  role: learn
  kinds: [educational]
  needs: [sight, mobility]

- id: dog-breeds-matching-game
  name: {en: Dog breeds matching game, es: Juego de memoria de razas de perro}
  about:
    en: "Pair up the pups and learn a beagle from a basset."
    es: "Para emparejar perros y aprender a distinguir un beagle de un basset."
  search: {en: dog memory matching game, es: juego memoria perros}
  interests: [dogs]
  ages: [4, 10]
  price: [11, 19]
  involves: [toys]
  icon: layout-grid
  role: play
  kinds: [educational]
  needs: [sight]

- id: cat-window-hammock
  name: {en: Window hammock for a cat, es: Hamaca de ventana para gatos}
  about:
    en: "A sunny lookout that holds to the glass with suction cups."
    es: "Un mirador al sol que se sujeta al cristal con ventosas."
  search: {en: cat window perch hammock, es: hamaca ventana gato}
  interests: [cats]
  ages: [10, 99]
  price: [16, 28]
  icon: cat
  role: comfort

- id: cat-treat-puzzle-board
  name: {en: Treat puzzle for cats, es: Rompecabezas de premios para gatos}
  about:
    en: "Sliders and cups make an indoor cat hunt for its snack."
    es: "Piezas y huecos para que un gato de interior cace su premio."
  search: {en: cat puzzle feeder, es: comedero puzzle interactivo gato}
  interests: [cats]
  ages: [8, 99]
  price: [14, 25]
  icon: puzzle
  role: play

- id: travelling-cat-chronicles
  name: {en: The Travelling Cat Chronicles, es: 'A cuerpo de gato, de Hiro Arikawa'}
  about:
    en: "Hiro Arikawa's tender road novel, told by a proud former stray."
    es: "Una tierna novela de viaje narrada por un orgulloso gato callejero."
  search: {en: travelling cat chronicles arikawa, es: a cuerpo de gato hiro arikawa}
  interests: [cats]
  ages: [14, 99]
  price: [12, 20]
  involves: [books]
  icon: book-heart
  role: read
  appeal: delight
  needs: [sight]

- id: felted-wool-cat-cave
  name: {en: Felted wool cat cave, es: Cueva de fieltro para gatos}
  about:
    en: "A warm hideout that looks good in the living room."
    es: "Un escondite cálido que queda bien en la sala."
  search: {en: felt wool cat cave, es: cueva gato fieltro lana}
  interests: [cats]
  ages: [14, 99]
  price: [38, 65]
  involves: [wool, decor]
  icon: house-heart
  role: upgrade
  level: expert
  appeal: delight
  kinds: [handmade, cosy]

- id: royal-cat-portrait
  name: {en: Their cat as a royal portrait, es: Su gato en un retrato de la realeza}
  about:
    en: "A canvas in ruff and velvet that confirms who runs the house."
    es: "Un lienzo con gola y terciopelo que confirma quién manda en casa."
  search: {en: custom royal cat portrait canvas, es: retrato gato personalizado realeza lienzo}
  interests: [cats]
  ages: [14, 99]
  price: [35, 65]
  involves: [decor, novelty]
  icon: crown
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal, funny]
  needs: [sight]

- id: wooden-cat-wall-climb
  name: {en: Wall-mounted cat climbing set, es: Circuito de pared para gatos}
  about:
    en: "Steps, a bridge and a high perch that take up no floor."
    es: "Peldaños, puente y atalaya que no ocupan suelo."
  search: {en: cat wall shelves bridge set, es: estantes pared gatos puente}
  interests: [cats]
  ages: [18, 99]
  price: [65, 125]
  involves: [decor]
  icon: shelving-unit
  role: gear
  needs: [hands, space]

- id: cat-cafe-visit
  name: {en: An hour at a cat café, es: Una hora en un café de gatos}
  about:
    en: "A drink in the company of a dozen resident cats."
    es: "Una merienda en compañía de una docena de gatos."
  search: {en: cat cafe gift voucher, es: cat café bono regalo}
  interests: [cats]
  ages: [7, 99]
  price: [15, 28]
  involves: [outings]
  form: experience
  icon: coffee
  role: outing

- id: purring-plush-kitten
  name: {en: Purring plush kitten, es: Gatito de peluche que ronronea}
  about:
    en: "Purrs and meows when stroked, and needs no litter box."
    es: "Ronronea y maúlla al acariciarlo, y no necesita arenero."
  search: {en: interactive plush kitten purring, es: gatito peluche interactivo ronronea}
  interests: [cats, stuffed animals]
  ages: [3, 9]
  price: [20, 36]
  involves: [toys, electronics, noise]
  icon: cat
  role: play
  kinds: [cosy]

- id: stacking-cats-game
  name: {en: Stacking cats balance game, es: Juego de apilar gatos}
  about:
    en: "Wooden cats in odd poses, piled up until someone's hand shakes."
    es: "Gatos de madera en posturas raras que se apilan hasta que a alguien le tiembla el pulso."
  search: {en: wooden cat stacking game, es: juego apilar gatos madera}
  interests: [cats]
  ages: [4, 12]
  price: [12, 22]
  involves: [toys]
  icon: blocks
  role: play
  needs: [sight, hands]

- id: engraved-stall-nameplate
  name: {en: Engraved stall nameplate, es: Placa grabada para el box}
  about:
    en: "Their horse's name in brass, for the stable door."
    es: "El nombre de su caballo en latón, para la puerta de la cuadra."
  search: {en: personalized horse stall name plate, es: placa personalizada box caballo}
  interests: [horses]
  ages: [10, 99]
  price: [16, 28]
  involves: [decor]
  icon: tag
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal]

- id: grippy-riding-gloves
  name: {en: Breathable riding gloves, es: Guantes de equitación transpirables}
  about:
    en: "Reinforced where the reins run, and thin enough to keep the feel."
    es: "Reforzados donde pasan las riendas y finos para no perder tacto."
  search: {en: horse riding gloves, es: guantes de equitación}
  interests: [horses]
  ages: [8, 99]
  price: [16, 28]
  involves: [clothing]
  icon: hand
  role: gear
  kinds: [practical]

- id: lifelike-horse-figures
  name: {en: Lifelike mare and foal figures, es: Figuras de yegua y potro}
  about:
    en: "Sturdy, finely painted animals to start a herd."
    es: "Figuras resistentes y bien pintadas para empezar una manada."
  search: {en: schleich horse mare and foal set, es: schleich caballos yegua y potro}
  interests: [horses]
  ages: [4, 11]
  price: [14, 26]
  involves: [toys]
  icon: chess-knight
  role: play

- id: snaffle-bit-bracelet
  name: {en: Snaffle bit bracelet, es: Pulsera con filete ecuestre}
  about:
    en: "A quiet piece of silver that other riders recognize at once."
    es: "Una pieza de plata discreta que otros jinetes reconocen al instante."
  search: {en: sterling silver snaffle bit bracelet, es: pulsera plata bocado ecuestre}
  interests: [horses]
  ages: [14, 99]
  price: [35, 65]
  involves: [jewelry]
  icon: link
  role: wear
  level: expert
  appeal: delight

- id: natural-bristle-grooming-tote
  name: {en: Horse grooming kit in a tote, es: Bolsa de cepillos para caballo}
  about:
    en: "Brushes, comb and hoof pick in a bag nobody else at the barn borrows."
    es: "Cepillos, peine y limpiacascos en una bolsa solo suya."
  search: {en: horse grooming kit with tote, es: kit limpieza caballo con bolsa}
  interests: [horses]
  ages: [7, 99]
  price: [32, 55]
  icon: brush
  role: gear
  level: basic
  kinds: [practical]
  needs: [mobility]

- id: countryside-trail-ride
  name: {en: Trail ride in the countryside, es: Paseo a caballo por el campo}
  about:
    en: "Two hours in the saddle, somewhere beyond the arena."
    es: "Dos horas en la silla, lejos de la pista de siempre."
  search: {en: horseback trail ride gift voucher, es: ruta a caballo regalo}
  interests: [horses]
  ages: [8, 75]
  price: [60, 105]
  involves: [outings, exercise]
  form: experience
  icon: trees
  role: outing
  level: basic
  needs: [mobility]

- id: wooden-toy-stable
  name: {en: Wooden toy stable, es: Establo de madera de juguete}
  about:
    en: "Stalls, gates and a paddock for a growing collection of horses."
    es: "Boxes, puertas y un cercado para su colección de caballos."
  search: {en: wooden toy horse stable, es: establo de madera juguete caballos}
  interests: [horses]
  ages: [3, 10]
  price: [38, 68]
  involves: [toys]
  icon: fence
  role: play

- id: plush-hobby-horse
  name: {en: Hobby horse with a bridle, es: Caballito de palo con riendas}
  about:
    en: "For cantering down the hall and over homemade jumps."
    es: "Para galopar por el pasillo y saltar obstáculos caseros."
  search: {en: hobby horse stick with bridle, es: hobby horse caballo de palo}
  interests: [horses]
  ages: [3, 11]
  price: [20, 36]
  involves: [toys, exercise]
  icon: chess-knight
  role: play
  needs: [mobility]

- id: wild-animal-figure-set
  name: {en: Realistic wild animal figures, es: Figuras realistas de animales salvajes}
  about:
    en: "A lion, an elephant and company, for safaris across the carpet."
    es: "León, elefante y compañía para safaris por la alfombra."
  search: {en: realistic safari animal figures set, es: figuras animales salvajes realistas}
  interests: [animals]
  ages: [3, 9]
  price: [15, 27]
  involves: [toys]
  icon: panda
  role: play

- id: touch-and-feel-animal-book
  name: {en: Touch-and-feel animal book, es: Libro de animales con texturas}
  about:
    en: "Fur, scales and woolly patches on pages thick enough to chew."
    es: "Pelo, escamas y rizos en páginas tan gruesas que aguantan mordiscos."
  search: {en: touch and feel animals board book, es: libro texturas animales bebé}
  interests: [animals]
  suits: [baby]
  ages: [0, 2]
  price: [8, 14]
  involves: [books]
  icon: book-image
  role: read
  kinds: [educational]

- id: illustrated-animal-atlas
  name: {en: Illustrated animal atlas, es: Atlas ilustrado de animales}
  about:
    en: "Big maps that show who lives where, with facts to repeat at dinner."
    es: "Grandes mapas de quién vive dónde, con datos para contar en la cena."
  search: {en: animal atlas book for kids, es: atlas de animales infantil}
  interests: [animals, nature, geography]
  ages: [5, 11]
  price: [14, 24]
  involves: [books]
  icon: book-image
  role: read
  kinds: [educational]
  needs: [sight]

- id: an-immense-world-yong
  name: {en: 'An Immense World, by Ed Yong', es: 'La inmensidad del mundo, de Ed Yong'}
  about:
    en: "What it is like to sense the world as a bat, a dog or a scallop."
    es: "Cómo perciben el mundo un murciélago, un perro o una vieira."
  search: {en: an immense world ed yong, es: la inmensidad del mundo ed yong}
  interests: [animals, science, nature]
  ages: [15, 99]
  price: [14, 26]
  involves: [books]
  icon: book-open
  role: read
  level: expert
  appeal: delight
  kinds: [educational]
  needs: [sight]

- id: animal-tracking-bracelet
  name: {en: Bracelet that tracks a real animal, es: Pulsera para seguir a un animal real}
  about:
    en: "Comes with a tagged elephant, turtle or polar bear to follow on a map."
    es: "Incluye un elefante, una tortuga o un oso polar al que seguir en un mapa."
  search: {en: animal tracking bracelet, es: pulsera rastreo animal}
  interests: [animals, sea life]
  ages: [8, 45]
  price: [15, 24]
  involves: [jewelry, screens]
  icon: map-pin
  role: wear
  appeal: delight
  kinds: [charity, eco]

- id: symbolic-wildlife-adoption
  name: {en: Adoption of a favorite wild animal, es: Apadrinamiento de su animal favorito}
  about:
    en: "Funds a conservation project and brings a certificate and updates."
    es: "Financia un proyecto de conservación e incluye certificado y noticias."
  search: {en: symbolic animal adoption gift, es: apadrinar un animal regalo}
  interests: [animals, sustainability, nature]
  ages: [5, 99]
  price: [30, 60]
  form: digital
  icon: heart-handshake
  role: cause
  kinds: [charity, eco]

- id: wildlife-photographer-portfolio
  name: {en: Wildlife Photographer of the Year portfolio, es: Libro de fotografía de fauna premiada}
  about:
    en: "The year's winning pictures, with the story of each shot."
    es: "Las imágenes ganadoras del año, con la historia de cada una."
  search: {en: wildlife photographer of the year portfolio, es: libro wildlife photographer of the year}
  interests: [animals, photography, nature]
  ages: [10, 99]
  price: [28, 42]
  involves: [books]
  icon: camera
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: zookeeper-encounter
  name: {en: Behind the scenes with an animal keeper, es: Visita con un cuidador de animales}
  about:
    en: "Help prepare the feed and meet the residents up close."
    es: "Ayudar a preparar la comida y conocer de cerca a los animales."
  search: {en: zoo keeper animal encounter voucher, es: cuidador por un día zoo experiencia}
  interests: [animals]
  ages: [7, 99]
  price: [70, 140]
  involves: [outings]
  form: experience
  icon: rabbit
  role: outing
  level: expert
  appeal: delight
  needs: [mobility]

- id: ocean-creature-figures
  name: {en: Ocean creature figures, es: Figuras de animales marinos}
  about:
    en: "Whales, rays and sharks that can go in the bath."
    es: "Ballenas, rayas y tiburones que pueden meterse en la bañera."
  search: {en: ocean sea animal figures set, es: figuras animales marinos}
  interests: [sea life]
  ages: [3, 9]
  price: [13, 24]
  involves: [toys]
  icon: fish
  role: play

- id: shark-tooth-dig-kit
  name: {en: Shark tooth dig kit, es: Kit para excavar dientes de tiburón}
  about:
    en: "Chip real fossil teeth out of a block and identify each one."
    es: "Para sacar dientes fósiles de un bloque e identificarlos."
  search: {en: shark tooth dig kit, es: kit excavación dientes de tiburón}
  interests: [sea life, rocks and fossils, sharks]
  ages: [6, 12]
  price: [11, 19]
  involves: [toys, mess]
  icon: pickaxe
  role: project
  appeal: delight
  kinds: [educational]
  needs: [sight, hands]

- id: other-minds-octopus
  name: {en: 'Other Minds, by Peter Godfrey-Smith', es: 'Otras mentes, de Peter Godfrey-Smith'}
  about:
    en: "A diving philosopher asks what it is like to be an octopus."
    es: "Un filósofo buceador se pregunta qué se siente al ser un pulpo."
  search: {en: other minds octopus godfrey-smith, es: otras mentes pulpo godfrey-smith}
  interests: [sea life, diving, philosophy, octopuses]
  ages: [15, 99]
  price: [13, 23]
  involves: [books]
  icon: book-open
  role: read
  level: expert
  kinds: [educational]
  needs: [sight]

- id: drifting-jellyfish-lamp
  name: {en: Drifting jellyfish lamp, es: Lámpara de medusas}
  about:
    en: "Lifelike jellyfish rise and sink in slowly changing light."
    es: "Medusas realistas suben y bajan bajo una luz que cambia despacio."
  search: {en: jellyfish lamp, es: lámpara de medusas}
  interests: [sea life, aquariums]
  ages: [6, 99]
  price: [28, 48]
  involves: [electronics, decor]
  icon: lamp
  role: display
  kinds: [quirky]
  needs: [sight]

- id: public-aquarium-tickets
  name: {en: Two tickets to a big aquarium, es: Dos entradas para un gran acuario}
  about:
    en: "An afternoon in the glass tunnel with sharks overhead."
    es: "Una tarde en el túnel de cristal con tiburones sobre la cabeza."
  search: {en: aquarium tickets gift voucher, es: entradas acuario regalo}
  interests: [sea life, aquariums, animals]
  ages: [3, 99]
  price: [42, 72]
  involves: [outings]
  form: experience
  icon: tickets
  role: outing
  kinds: [for two]
  needs: [sight]

- id: whale-watching-trip
  name: {en: Whale-watching trip, es: Salida para avistar cetáceos}
  about:
    en: "Half a day at sea with a naturalist, scanning for spouts."
    es: "Medio día en el mar con un naturalista, en busca de soplidos."
  search: {en: whale watching tour voucher, es: avistamiento de cetáceos regalo}
  interests: [sea life, animals, nature, whales]
  ages: [6, 99]
  price: [55, 100]
  involves: [outings]
  form: experience
  icon: ship
  role: outing
  level: expert
  appeal: delight
  needs: [sight]

- id: aquascaping-tool-roll
  name: {en: Aquascaping scissors and tweezers, es: Tijeras y pinzas de paisajismo acuático}
  about:
    en: "Long steel tools for planting and trimming with dry sleeves."
    es: "Herramientas largas de acero para plantar y podar sin mojarse las mangas."
  search: {en: aquascaping tool kit, es: kit herramientas aquascaping}
  interests: [aquariums]
  ages: [14, 99]
  price: [14, 25]
  involves: [tools, blades]
  icon: scissors
  role: gear
  level: basic
  needs: [sight, hands]

- id: dragon-stone-hardscape
  name: {en: Dragon stone and driftwood, es: Roca dragón y raíces naturales}
  about:
    en: "Craggy pieces for turning a tank into a small landscape."
    es: "Piezas con relieve para convertir el acuario en un pequeño paisaje."
  search: {en: dragon stone driftwood aquarium, es: roca dragón y raíz acuario}
  interests: [aquariums]
  ages: [12, 99]
  price: [16, 28]
  involves: [decor]
  icon: stone
  role: supply
  level: expert

- id: triops-hatching-kit
  name: {en: Triops hatching kit, es: Kit para criar triops}
  about:
    en: "Add water and prehistoric-looking swimmers hatch within days."
    es: "Con solo añadir agua nacen en días unos nadadores de aspecto prehistórico."
  search: {en: triops hatching kit, es: kit criar triops}
  interests: [aquariums, science, sea life]
  ages: [6, 13]
  price: [13, 24]
  involves: [toys]
  icon: shrimp
  role: project
  appeal: delight
  kinds: [quirky, educational]
  needs: [sight]

- id: amano-nature-aquarium
  name: {en: Takashi Amano's nature aquariums, es: Los acuarios naturales de Takashi Amano}
  about:
    en: "Photographs of the underwater gardens that started aquascaping."
    es: "Fotografías de los jardines sumergidos que dieron origen al aquascaping."
  search: {en: takashi amano nature aquarium book, es: libro takashi amano nature aquarium}
  interests: [aquariums]
  ages: [14, 99]
  price: [35, 65]
  involves: [books]
  icon: book-image
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: sunrise-aquarium-light
  name: {en: Sunrise-to-moonlight aquarium light, es: Pantalla de acuario con amanecer y luna}
  about:
    en: "Fades through the day, bringing out colors and helping plants grow."
    es: "Cambia a lo largo del día, realza los colores y ayuda a las plantas."
  search: {en: aquarium led light 24/7 cycle, es: pantalla led acuario ciclo amanecer}
  interests: [aquariums]
  ages: [14, 99]
  price: [32, 58]
  involves: [electronics]
  icon: sun-moon
  role: upgrade
  needs: [sight]

- id: rimless-nano-tank
  name: {en: Rimless nano tank with filter and light, es: Nanoacuario sin marco con filtro y luz}
  about:
    en: "A desk-size home for shrimp and a carpet of moss."
    es: "Un hogar de escritorio para gambas y una alfombra de musgo."
  search: {en: rimless nano aquarium kit, es: nano acuario kit completo}
  interests: [aquariums]
  ages: [12, 99]
  price: [70, 130]
  involves: [electronics, decor]
  icon: fish
  role: project
  needs: [sight, hands, space]

- id: magnifying-bug-viewer
  name: {en: Bug catcher with magnifying jar, es: Atrapabichos con lupa}
  about:
    en: "Scoop up a beetle gently, study it and let it go."
    es: "Para atrapar un escarabajo sin dañarlo, observarlo y soltarlo."
  search: {en: bug catcher kit magnifying viewer, es: kit atrapa insectos con lupa}
  interests: [insects, nature]
  ages: [4, 10]
  price: [11, 20]
  involves: [toys]
  icon: bug
  role: gear
  kinds: [educational]
  needs: [sight, mobility]

- id: solitary-bee-hotel
  name: {en: Hotel for solitary bees, es: Hotel para abejas solitarias}
  about:
    en: "Nesting tubes for gentle pollinators that are fun to watch."
    es: "Tubos donde anidan polinizadores mansos que da gusto observar."
  search: {en: mason bee house insect hotel, es: hotel de insectos abejas solitarias}
  interests: [insects, gardening, beekeeping, sustainability]
  ages: [5, 99]
  price: [15, 27]
  icon: hexagon
  role: gear
  kinds: [eco]
  needs: [space]

- id: antique-beetle-plates
  name: {en: Prints of antique beetle plates, es: Láminas antiguas de escarabajos}
  about:
    en: "Jewel-colored specimens as drawn by nineteenth-century naturalists."
    es: "Ejemplares de colores de joya, dibujados por naturalistas del siglo XIX."
  search: {en: vintage entomology beetle prints, es: láminas entomología vintage escarabajos}
  interests: [insects]
  ages: [12, 99]
  price: [13, 24]
  involves: [decor]
  icon: frame
  role: display
  level: expert
  needs: [sight]

- id: butterfly-raising-habitat
  name: {en: Butterfly-raising habitat, es: Kit para criar mariposas}
  about:
    en: "Watch caterpillars turn into butterflies, then release them."
    es: "Para ver cómo las orugas se vuelven mariposas y luego soltarlas."
  search: {en: butterfly garden kit caterpillars, es: kit criar mariposas orugas}
  interests: [insects, nature, science, animals, butterflies]
  ages: [4, 11]
  price: [25, 40]
  involves: [toys]
  icon: flower-2
  role: project
  appeal: delight
  kinds: [educational]
  needs: [sight]

- id: acrylic-formicarium
  name: {en: Ant colony nest with foraging arena, es: Hormiguero con zona de forrajeo}
  about:
    en: "Clear chambers show a colony building, storing and raising its young."
    es: "Sus galerías transparentes muestran cómo trabaja y cría una colonia."
  search: {en: formicarium ant farm kit, es: hormiguero acrílico con forrajeo}
  interests: [insects, science]
  ages: [9, 99]
  price: [30, 55]
  icon: waypoints
  role: project
  kinds: [quirky, geeky]
  needs: [sight]

- id: uv-moth-trap
  name: {en: Catch-and-release moth trap, es: Trampa de luz para observar polillas}
  about:
    en: "A night lamp reveals the dozens of species that visit a garden."
    es: "Una lámpara nocturna revela las decenas de especies que visitan un jardín."
  search: {en: uv moth trap entomology, es: trampa de luz uv entomología}
  interests: [insects, nature]
  ages: [14, 99]
  price: [90, 160]
  involves: [electronics]
  icon: lightbulb
  role: gear
  level: expert
  appeal: delight
  kinds: [geeky]
  needs: [sight, space]

- id: personalized-egg-stamp
  name: {en: Personalized egg stamp, es: Sello personalizado para huevos}
  about:
    en: "Marks each egg with the name of the coop before it goes to the neighbors."
    es: "Marca cada huevo con el nombre del gallinero antes de regalarlo."
  search: {en: personalized egg stamp, es: sello personalizado para huevos}
  interests: [chickens]
  ages: [8, 99]
  price: [11, 20]
  icon: stamp
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal]

- id: egg-gathering-apron
  name: {en: Egg-gathering apron, es: Delantal para recoger huevos}
  about:
    en: "A pocket for each egg leaves both hands free for the gate."
    es: "Un bolsillo por huevo deja las dos manos libres para la puerta."
  search: {en: egg gathering apron, es: delantal recoger huevos}
  interests: [chickens]
  ages: [8, 99]
  price: [14, 24]
  involves: [clothing]
  icon: egg
  role: wear
  kinds: [quirky]

- id: hen-swing-and-xylophone
  name: {en: Swing and xylophone for hens, es: Columpio y xilófono para gallinas}
  about:
    en: "Keeps the flock busy and whoever is watching amused."
    es: "Entretienen a las gallinas y a quien las mira."
  search: {en: chicken swing xylophone toys, es: columpio y xilófono para gallinas}
  interests: [chickens]
  ages: [6, 99]
  price: [14, 25]
  involves: [novelty]
  icon: music
  role: play
  kinds: [funny, quirky]
  needs: [space]

- id: spiral-egg-skelter
  name: {en: Spiral egg holder, es: Huevera en espiral}
  about:
    en: "Shows off the week's eggs and serves the oldest first."
    es: "Luce los huevos de la semana y ofrece primero el más antiguo."
  search: {en: egg skelter spiral holder, es: huevera espiral metal}
  interests: [chickens]
  ages: [16, 99]
  price: [24, 40]
  involves: [kitchen, decor]
  icon: egg-fried
  role: display
  kinds: [practical]

- id: custom-coop-sign
  name: {en: Coop sign with the hens' names, es: Cartel con los nombres de sus gallinas}
  about:
    en: "Weatherproof metal, listing every resident."
    es: "De metal para exterior, con todas las inquilinas."
  search: {en: personalized chicken coop sign metal, es: cartel personalizado gallinero metal}
  interests: [chickens]
  ages: [12, 99]
  price: [26, 46]
  involves: [decor]
  icon: signpost
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [space]

- id: automatic-coop-door
  name: {en: Automatic coop door, es: Puerta automática de gallinero}
  about:
    en: "Opens at dawn and shuts at dusk, so their keeper can sleep in."
    es: "Abre al alba y cierra al anochecer, sin tener que madrugar."
  search: {en: automatic chicken coop door solar, es: puerta automática gallinero solar}
  interests: [chickens]
  ages: [18, 99]
  price: [60, 120]
  involves: [electronics]
  icon: door-open
  role: fix
  level: expert
  kinds: [practical]
  needs: [space]

- id: online-trick-training-course
  name: {en: Course in teaching a dog new tricks, es: Curso para enseñar trucos a un perro}
  about:
    en: "Five minutes a day, and a new party piece every week."
    es: "Cinco minutos al día, y una gracia nueva cada semana."
  search: {en: online dog trick training course, es: curso online trucos perro}
  interests: [dogs]
  ages: [10, 99]
  price: [20, 45]
  involves: [screens]
  form: digital
  icon: dog
  role: learn
  level: basic
  kinds: [educational]
  needs: [sight]
