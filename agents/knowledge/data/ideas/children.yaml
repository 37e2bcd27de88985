- id: paint-your-own-unicorn
  name: {en: Paint-your-own unicorn figures, es: Unicornios para pintar}
  about:
    en: "Blank unicorns with paints, glitter and stick-on gems, to decorate and keep."
    es: "Unicornios en blanco con pinturas, purpurina y gemas adhesivas, para decorar y conservar."
  search: {en: paint your own unicorn kit, es: kit pintar unicornios}
  interests: [unicorns, painting, crafts]
  ages: [4, 10]
  price: [10, 18]
  involves: [toys, mess]
  icon: paintbrush
  role: project
  needs: [sight, hands]

- id: rainbow-mane-unicorn-plush
  name: {en: Soft unicorn with a rainbow mane, es: Unicornio de peluche con crin arcoíris}
  about:
    en: "Big enough for a bedtime hug and small enough to come along everywhere."
    es: "Del tamaño justo para abrazarlo al dormir y llevarlo a todas partes."
  search: {en: unicorn stuffed animal rainbow mane, es: peluche unicornio arcoíris}
  interests: [unicorns, stuffed animals]
  ages: [2, 10]
  price: [12, 22]
  involves: [toys]
  icon: rainbow
  role: comfort
  kinds: [cosy]

- id: unicorn-reusable-sticker-scenes
  name: {en: Reusable unicorn sticker scenes, es: Escenas de unicornios con pegatinas reutilizables}
  about:
    en: "Meadows and cloud castles to fill with stickers that peel off for the next story."
    es: "Prados y castillos de nubes para llenar de pegatinas que se despegan para el siguiente cuento."
  search: {en: unicorn reusable sticker book, es: libro pegatinas reutilizables unicornios}
  interests: [unicorns]
  ages: [3, 8]
  price: [6, 11]
  involves: [books]
  icon: sticker
  role: play
  needs: [sight]

- id: unicorn-glitterluck-game
  name: {en: Unicorn Glitterluck board game, es: Juego de mesa Unicornio Destello}
  about:
    en: "A ten-minute race across the clouds that teaches counting with pink crystals."
    es: "Una carrera de diez minutos por las nubes que enseña a contar con cristales rosas."
  search: {en: haba unicorn glitterluck game, es: haba unicornio destello juego}
  interests: [unicorns, board games]
  ages: [3, 7]
  price: [12, 20]
  involves: [toys]
  icon: dice-3
  role: play
  needs: [sight]

- id: unicorn-colour-night-light
  name: {en: Squeezable unicorn night light, es: Luz nocturna blandita de unicornio}
  about:
    en: "A soft silicone unicorn that changes color at a tap and stays cool in bed."
    es: "Un unicornio de silicona que cambia de color con un toque y no se calienta."
  search: {en: silicone unicorn night light, es: luz nocturna unicornio silicona}
  interests: [unicorns]
  ages: [3, 11]
  price: [12, 22]
  involves: [electronics, decor]
  icon: moon-star
  role: comfort
  kinds: [cosy]
  needs: [sight]

- id: unicorn-garden-jar
  name: {en: Unicorn garden in a jar, es: Jardín de unicornios en un frasco}
  about:
    en: "Colored sand, tiny unicorns and seeds that sprout a real meadow within a week."
    es: "Arena de colores, unicornios diminutos y semillas que forman un prado en una semana."
  search: {en: unicorn terrarium kit kids, es: kit terrario unicornio niños}
  interests: [unicorns, crafts]
  ages: [6, 11]
  price: [13, 22]
  involves: [toys, plants, mess]
  icon: sprout
  role: project
  appeal: delight
  needs: [sight, hands]

- id: phoebe-and-her-unicorn
  name: {en: Phoebe and Her Unicorn comic, es: Cómic de una niña y su unicornio}
  about:
    en: "A funny comic about a fourth grader and a gloriously vain unicorn best friend."
    es: "Un cómic divertido sobre una niña y su mejor amiga, una unicornio muy vanidosa."
  search: {en: phoebe and her unicorn book, es: cómic infantil unicornio}
  interests: [unicorns, comics]
  ages: [7, 12]
  price: [8, 13]
  involves: [books]
  icon: book-open
  role: read
  appeal: delight
  kinds: [funny]
  needs: [sight]

- id: unicorn-stable-playset
  name: {en: Unicorn stable playset, es: Establo de unicornios}
  about:
    en: "A stable with a unicorn family, brushes and feed for long afternoons of pretend care."
    es: "Un establo con familia de unicornios, cepillos y comida para cuidarlos toda la tarde."
  search: {en: unicorn stable playset figures, es: establo unicornios juguete figuras}
  interests: [unicorns, horses]
  ages: [4, 10]
  price: [30, 50]
  involves: [toys]
  icon: fence
  role: play

- id: unicorn-sleeping-bag
  name: {en: Unicorn sleeping bag with a pillow, es: Saco de dormir de unicornio con almohada}
  about:
    en: "A fleecy bag with a unicorn head for a pillow, made for movie nights and sleepovers."
    es: "Un saco suave con cabeza de unicornio como almohada, para ver películas o dormir fuera."
  search: {en: kids unicorn sleeping bag pillow, es: saco de dormir unicornio almohada}
  interests: [unicorns]
  ages: [3, 10]
  price: [30, 50]
  icon: bed-single
  role: comfort
  kinds: [cosy]

- id: plush-rocking-unicorn
  name: {en: Rocking unicorn, es: Unicornio balancín}
  about:
    en: "A padded unicorn on wooden rockers, with handles for small riders."
    es: "Un unicornio acolchado sobre balancín de madera, con asas para jinetes pequeños."
  search: {en: plush rocking unicorn wooden, es: unicornio balancín madera}
  interests: [unicorns]
  ages: [3, 5]
  price: [65, 110]
  involves: [toys]
  icon: rocking-chair
  role: play
  needs: [mobility, space]

- id: dinosaur-egg-dig-dozen
  name: {en: A dozen dinosaur eggs to excavate, es: Doce huevos de dinosaurio para excavar}
  about:
    en: "Soak and chip open each clay egg to find a different species and its fact card."
    es: "Cada huevo de arcilla se moja y se pica hasta descubrir una especie y su ficha."
  search: {en: dinosaur egg dig kit 12, es: kit excavación huevos dinosaurio}
  interests: [dinosaurs, rocks and fossils]
  ages: [5, 10]
  price: [14, 24]
  involves: [toys, mess]
  icon: egg
  role: project
  appeal: delight
  kinds: [educational]
  needs: [sight, hands]

- id: take-apart-dinosaurs
  name: {en: Take-apart dinosaurs, es: Dinosaurios desmontables}
  about:
    en: "Chunky dinosaurs that unscrew and go back together with a toy screwdriver."
    es: "Dinosaurios robustos que se desarman y se arman con un destornillador de juguete."
  search: {en: take apart dinosaur toys, es: dinosaurios desmontables destornillador}
  interests: [dinosaurs]
  ages: [3, 7]
  price: [14, 24]
  involves: [toys]
  icon: wrench
  role: play
  needs: [hands]

- id: first-big-book-of-dinosaurs
  name: {en: First big book of dinosaurs, es: Primer gran libro de dinosaurios}
  about:
    en: "Large pictures, size comparisons and help with saying every long name."
    es: "Ilustraciones grandes, comparaciones de tamaño y ayuda para pronunciar cada nombre."
  search: {en: little kids first big book of dinosaurs, es: mi primer gran libro de dinosaurios}
  interests: [dinosaurs]
  ages: [3, 8]
  price: [10, 16]
  involves: [books]
  icon: book-image
  role: read
  kinds: [educational]
  needs: [sight]

- id: dinosaur-floor-puzzle
  name: {en: Giant dinosaur floor puzzle, es: Puzle gigante de dinosaurios}
  about:
    en: "Forty-eight thick pieces make a prehistoric scene as long as its builder."
    es: "Cuarenta y ocho piezas gruesas forman una escena prehistórica de casi un metro."
  search: {en: dinosaur floor puzzle 48 pieces, es: puzle suelo dinosaurios 48 piezas}
  interests: [dinosaurs, puzzles]
  ages: [3, 7]
  price: [10, 17]
  involves: [toys]
  icon: puzzle
  role: play
  needs: [sight]

- id: lifelike-tyrannosaurus-figure
  name: {en: Lifelike T. rex with a moving jaw, es: Tiranosaurio realista con mandíbula móvil}
  about:
    en: "A solid, finely painted figure that survives the sandbox and the bath."
    es: "Una figura maciza y bien pintada que resiste el arenero y la bañera."
  search: {en: schleich tyrannosaurus rex figure, es: figura tiranosaurio schleich}
  interests: [dinosaurs]
  ages: [4, 11]
  price: [16, 26]
  involves: [toys]
  icon: bone
  role: play

- id: dinosaur-museum-day
  name: {en: A day among real dinosaur skeletons, es: Un día entre esqueletos de dinosaurio}
  about:
    en: "Natural history museum tickets for two, to stand under the real thing."
    es: "Dos entradas al museo de historia natural para verlos a tamaño real."
  search: {en: natural history museum dinosaur tickets, es: entradas museo historia natural dinosaurios}
  interests: [dinosaurs, rocks and fossils]
  ages: [3, 99]
  price: [30, 55]
  involves: [outings]
  form: experience
  icon: landmark
  role: outing
  appeal: delight
  kinds: [for two, educational]
  needs: [sight, mobility]

- id: walking-remote-control-dinosaur
  name: {en: Remote-control walking dinosaur, es: Dinosaurio teledirigido que camina}
  about:
    en: "It stomps, swings its tail and roars on command."
    es: "Da pisotones, mueve la cola y ruge cuando se lo ordenan."
  search: {en: remote control walking dinosaur, es: dinosaurio teledirigido camina}
  interests: [dinosaurs, robots]
  ages: [4, 10]
  price: [28, 48]
  involves: [toys, electronics, noise]
  icon: footprints
  role: play
  needs: [sight]

- id: brick-dinosaur-skeleton
  name: {en: LEGO dinosaur fossil display, es: Fósil de dinosaurio de LEGO}
  about:
    en: "A posable skeleton to build bone by bone and show on a museum-style stand."
    es: "Un esqueleto articulado para armar hueso a hueso y exhibir como en un museo."
  search: {en: lego dinosaur fossils skeleton, es: lego fósiles de dinosaurio esqueleto}
  interests: [dinosaurs, lego]
  ages: [10, 99]
  price: [70, 120]
  involves: [toys]
  icon: toy-brick
  role: project
  level: expert
  appeal: delight
  needs: [sight, hands]

- id: tiara-wand-gloves-set
  name: {en: "Tiara, wand and gloves", es: "Tiara, varita y guantes"}
  about:
    en: "The finishing touches that turn any outfit into one fit for a royal ball."
    es: "Los detalles que convierten cualquier ropa en un traje de baile real."
  search: {en: princess tiara wand gloves set kids, es: set tiara varita guantes princesa}
  interests: [princesses, dress-up]
  ages: [3, 8]
  price: [8, 15]
  involves: [toys, clothing, jewelry]
  icon: crown
  role: wear

- id: magnetic-princess-wardrobe
  name: {en: Magnetic wooden princess, es: Princesa magnética de madera}
  about:
    en: "A wooden figure with gowns, shoes and crowns that snap on without fiddly fastenings."
    es: "Una figura de madera con vestidos, zapatos y coronas que se pegan con imanes."
  search: {en: magnetic wooden princess dress up doll, es: princesa magnética madera vestir}
  interests: [princesses, dolls]
  ages: [3, 7]
  price: [11, 18]
  involves: [toys]
  icon: magnet
  role: play

- id: princess-in-black-stories
  name: {en: The Princess in Black, es: La Princesa de Negro}
  about:
    en: "An illustrated first chapter book about a princess who slips out to fight monsters."
    es: "Un primer libro por capítulos sobre una princesa que se escapa a luchar contra monstruos."
  search: {en: the princess in black book, es: libro la princesa de negro}
  interests: [princesses, reading]
  ages: [5, 9]
  price: [7, 13]
  involves: [books]
  icon: book-open
  role: read
  needs: [sight]

- id: castle-musical-keepsake-box
  name: {en: Musical castle treasure box, es: Caja musical de princesa}
  about:
    en: "Lift the lid and a princess twirls to a wind-up tune over a tray of small treasures."
    es: "Al abrir la tapa, una princesa gira con la música sobre una bandeja de tesoros."
  search: {en: princess musical jewelry box, es: joyero musical princesa}
  interests: [princesses]
  ages: [3, 9]
  price: [15, 26]
  involves: [decor, noise]
  icon: music
  role: display
  appeal: delight

- id: sleeping-queens-cards
  name: {en: Sleeping Queens card game, es: Juego de cartas Reinas Durmientes}
  about:
    en: "Wake the Pancake Queen and fend off dragons, with some sums hidden in the fun."
    es: "Hay que despertar reinas y esquivar dragones, con algunas sumas escondidas en el juego."
  search: {en: sleeping queens card game, es: reinas durmientes juego cartas}
  interests: [princesses, card games]
  ages: [7, 11]
  price: [10, 15]
  involves: [toys]
  icon: chess-queen
  role: play
  appeal: delight
  needs: [sight]

- id: princess-castle-play-tent
  name: {en: Castle play tent, es: Carpa castillo}
  about:
    en: "A curtained palace for the bedroom, with room for two friends and a pile of books."
    es: "Un palacio con cortinas para el cuarto, donde caben dos amigos y una pila de cuentos."
  search: {en: princess castle play tent, es: carpa castillo princesa}
  interests: [princesses]
  ages: [3, 8]
  price: [28, 46]
  involves: [toys]
  icon: castle
  role: play
  kinds: [cosy]
  needs: [space]

- id: washable-twirl-ball-gown
  name: {en: Washable twirling ball gown, es: Vestido de princesa lavable}
  about:
    en: "A full skirt in soft fabric with no itchy seams, since it will be worn daily."
    es: "Falda con vuelo y tela suave que no pica, porque se usará a diario."
  search: {en: washable princess dress up gown, es: vestido princesa disfraz lavable}
  interests: [princesses, dress-up]
  ages: [3, 8]
  price: [28, 44]
  involves: [clothing]
  icon: sparkles
  role: wear

- id: wooden-fairy-tale-palace
  name: {en: Furnished wooden palace, es: Palacio de madera amueblado}
  about:
    en: "Several floors of turrets, thrones and balconies for a whole court of dolls."
    es: "Varios pisos de torres, tronos y balcones para toda una corte de muñecas."
  search: {en: wooden princess castle dollhouse, es: castillo princesas madera muebles}
  interests: [princesses, dolls]
  ages: [3, 9]
  price: [80, 140]
  involves: [toys]
  icon: castle
  role: play
  needs: [space]

- id: colour-change-bath-mermaid
  name: {en: Color-changing bath mermaid, es: Sirena de baño que cambia de color}
  about:
    en: "A doll whose tail and hair change shade in warm and cold water."
    es: "Una muñeca cuya cola y pelo cambian de tono con el agua fría o tibia."
  search: {en: color change mermaid doll, es: muñeca sirena cambia de color}
  interests: [mermaids, dolls]
  ages: [3, 8]
  price: [12, 22]
  involves: [toys]
  icon: bath
  role: play

- id: mermaid-tail-fleece-blanket
  name: {en: Mermaid tail blanket, es: Manta de cola de sirena}
  about:
    en: "Slide both legs in and become a mermaid on the sofa."
    es: "Basta meter las piernas para convertirse en sirena en el sofá."
  search: {en: kids mermaid tail blanket, es: manta cola de sirena infantil}
  interests: [mermaids]
  ages: [3, 12]
  price: [14, 24]
  icon: waves-horizontal
  role: comfort
  appeal: delight
  kinds: [cosy]

- id: mermaid-sticker-mosaics
  name: {en: Sparkly mermaid mosaics, es: Mosaicos brillantes de sirenas}
  about:
    en: "Numbered foam tiles fill in shimmering underwater pictures with no glue."
    es: "Teselas adhesivas numeradas completan escenas submarinas sin pegamento."
  search: {en: mermaid sticky mosaics kit, es: mosaicos adhesivos sirenas}
  interests: [mermaids, crafts]
  ages: [4, 9]
  price: [10, 18]
  involves: [toys]
  icon: sticker
  role: project
  needs: [sight, hands]

- id: mermaid-island-game
  name: {en: Mermaid Island cooperative game, es: Juego cooperativo de sirenas}
  about:
    en: "Everyone works together to get the mermaids home before the sea witch."
    es: "Todos colaboran para llevar a las sirenas a casa antes que la bruja del mar."
  search: {en: mermaid island cooperative board game, es: juego de mesa sirenas infantil}
  interests: [mermaids, board games]
  ages: [5, 9]
  price: [15, 23]
  involves: [toys]
  icon: dices
  role: play
  needs: [sight]

- id: mermaid-sequin-diary
  name: {en: Flip-sequin mermaid diary, es: Diario de sirena con lentejuelas}
  about:
    en: "The scales on the cover change color when stroked, and a tiny lock guards the pages."
    es: "Las escamas de la tapa cambian de color al acariciarlas y un candado guarda las páginas."
  search: {en: mermaid sequin diary with lock, es: diario sirena lentejuelas candado}
  interests: [mermaids, journaling]
  ages: [6, 11]
  price: [9, 16]
  icon: book-lock
  role: keepsake
  needs: [sight]

- id: mermaid-coral-playset
  name: {en: Underwater mermaid playset, es: Mundo submarino de sirenas}
  about:
    en: "A coral home with merfolk, seahorses and pearls to hide."
    es: "Un hogar de coral con sirenas, caballitos de mar y perlas para esconder."
  search: {en: playmobil mermaid playset, es: playmobil sirenas}
  interests: [mermaids, playmobil]
  ages: [4, 10]
  price: [30, 52]
  involves: [toys]
  icon: shell
  role: play

- id: ocean-wave-ceiling-projector
  name: {en: Under-the-sea ceiling projector, es: Proyector de fondo marino}
  about:
    en: "Rippling blue light makes the bedroom feel like a mermaid's grotto."
    es: "Una luz azul ondulante convierte el cuarto en una gruta de sirenas."
  search: {en: ocean wave projector night light, es: proyector olas del mar luz nocturna}
  interests: [mermaids, sea life]
  ages: [3, 12]
  price: [24, 40]
  involves: [electronics, decor]
  icon: projector
  role: display
  needs: [sight]

- id: mermaid-swim-lesson
  name: {en: Mermaid swimming lesson, es: Clase de natación de sirena}
  about:
    en: "An instructor lends a tail and teaches the dolphin kick; for confident swimmers."
    es: "Un instructor presta la cola y enseña la patada de delfín; para quien ya nada bien."
  search: {en: mermaid swimming class, es: clase nadar como sirena}
  interests: [mermaids, swimming]
  ages: [7, 40]
  price: [55, 95]
  involves: [outings, exercise]
  form: experience
  icon: waves-ladder
  role: outing
  appeal: delight
  needs: [mobility]

- id: first-soft-rag-doll
  name: {en: Soft rag doll, es: Muñeca de trapo}
  about:
    en: "An embroidered face and a washable body make this the one that goes to bed too."
    es: "Con cara bordada y cuerpo lavable, es la que también se va a la cama."
  search: {en: soft rag doll washable, es: muñeca de trapo lavable}
  interests: [dolls, stuffed animals]
  ages: [1, 7]
  price: [14, 26]
  involves: [toys]
  icon: smile
  role: play
  kinds: [cosy]

- id: doll-feeding-changing-bag
  name: {en: Doll's changing bag, es: Bolso cambiador para muñecos}
  about:
    en: "Cloth diapers, a bib and a bottle whose milk seems to vanish."
    es: "Pañales de tela, babero y un biberón cuya leche parece desaparecer."
  search: {en: baby doll diaper bag accessories, es: bolso cambiador muñeco accesorios}
  interests: [dolls]
  ages: [3, 7]
  price: [13, 23]
  involves: [toys]
  icon: milk
  role: play

- id: folding-doll-stroller
  name: {en: Folding doll stroller, es: Cochecito plegable para muñecos}
  about:
    en: "Light enough for a small child to push to the park and an adult to carry home."
    es: "Tan ligero que se empuja hasta el parque y se trae de vuelta en una mano."
  search: {en: folding baby doll stroller, es: silla de paseo muñecas plegable}
  interests: [dolls]
  ages: [3, 6]
  price: [15, 27]
  involves: [toys]
  icon: baby
  role: play
  needs: [mobility]

- id: career-fashion-doll
  name: {en: Doll with a dream job, es: Muñeca con profesión}
  about:
    en: "A vet, astronaut or marine biologist, complete with the tools of the trade."
    es: "Veterinaria, astronauta o bióloga marina, con todo su equipo."
  search: {en: barbie career doll, es: barbie profesiones muñeca}
  interests: [dolls, barbie]
  ages: [3, 9]
  price: [11, 20]
  involves: [toys]
  icon: stethoscope
  role: play

- id: pocket-doll-compact
  name: {en: Pocket-size doll world, es: Mundo de muñecas de bolsillo}
  about:
    en: "A clamshell that opens into tiny rooms, handy for cars and restaurants."
    es: "Un estuche que se abre en cuartos diminutos, ideal para viajes y restaurantes."
  search: {en: polly pocket compact playset, es: polly pocket cofre}
  interests: [dolls, polly pocket]
  ages: [4, 9]
  price: [12, 20]
  involves: [toys]
  icon: shell
  role: play
  needs: [hands]

- id: woodland-family-cottage
  name: {en: Cottage with a woodland family, es: Casita con familia del bosque}
  about:
    en: "A furnished starter home for velvety little rabbits, easy to add to later."
    es: "Una primera casa amueblada para conejitos aterciopelados, fácil de ampliar."
  search: {en: calico critters cozy cottage starter home, es: sylvanian families casa de campo}
  interests: [dolls, sylvanian families]
  ages: [3, 9]
  price: [30, 50]
  involves: [toys]
  icon: rabbit
  role: play
  appeal: delight

- id: eighteen-inch-lookalike-doll
  name: {en: Look-alike 18-inch doll, es: Muñeca de 46 cm a su imagen}
  about:
    en: "Choose skin, eyes and brushable hair to match the child who will own it."
    es: "Se eligen piel, ojos y pelo peinable parecidos a los de quien la recibe."
  search: {en: our generation 18 inch doll, es: muñeca our generation 46 cm}
  interests: [dolls]
  ages: [4, 11]
  price: [28, 45]
  involves: [toys]
  icon: heart
  role: play
  appeal: delight
  kinds: [personal]

- id: three-storey-wooden-dollhouse
  name: {en: Three-story wooden dollhouse, es: Casa de muñecas de madera de tres pisos}
  about:
    en: "Open sides and sturdy furniture let two children play at once."
    es: "Sus lados abiertos y muebles resistentes permiten jugar a dos a la vez."
  search: {en: wooden dollhouse with furniture, es: casa de muñecas madera con muebles}
  interests: [dolls]
  ages: [3, 9]
  price: [80, 150]
  involves: [toys]
  icon: house
  role: play
  needs: [space]

- id: diecast-car-ten-pack
  name: {en: Ten die-cast cars, es: Diez coches de metal}
  about:
    en: "An instant traffic jam of racers, vans and hot rods that fit standard tracks."
    es: "Un atasco instantáneo de bólidos y furgonetas que sirven en las pistas habituales."
  search: {en: hot wheels 10 pack, es: hot wheels pack 10}
  interests: [toy vehicles, cars, hot wheels]
  ages: [3, 9]
  price: [11, 17]
  involves: [toys]
  icon: car
  role: play
  level: basic

- id: recycled-plastic-dump-truck
  name: {en: Sandbox dump truck, es: Camión volquete para el arenero}
  about:
    en: "A tipping bed and no metal axles to rust, so it can live outdoors."
    es: "Con caja basculante y sin ejes metálicos que se oxiden, puede vivir al aire libre."
  search: {en: green toys dump truck, es: camión volquete juguete arena}
  interests: [toy vehicles]
  ages: [1, 6]
  price: [15, 26]
  involves: [toys]
  icon: truck
  role: play

- id: town-roads-play-rug
  name: {en: Town roads play rug, es: Alfombra de carreteras}
  about:
    en: "Streets, parking lots and a fire station give every toy car somewhere to go."
    es: "Calles, aparcamientos y un parque de bomberos dan destino a cada coche."
  search: {en: kids road play rug, es: alfombra infantil carreteras}
  interests: [toy vehicles]
  ages: [3, 7]
  price: [15, 27]
  involves: [toys]
  icon: road
  role: play
  needs: [space]

- id: light-and-siren-fire-engine
  name: {en: Fire engine with a ladder, es: Camión de bomberos con escalera}
  about:
    en: "The ladder swivels and extends while the lights flash and the siren wails."
    es: "La escalera gira y se extiende mientras suenan la sirena y brillan las luces."
  search: {en: toy fire truck lights sounds ladder, es: camión bomberos juguete luz sonido}
  interests: [toy vehicles, firefighters]
  ages: [3, 7]
  price: [14, 26]
  involves: [toys, electronics, noise]
  icon: siren
  role: play

- id: cars-trucks-things-that-go
  name: {en: Richard Scarry's book of things that go, es: El gran libro de vehículos de Richard Scarry}
  about:
    en: "Hundreds of real and ridiculous vehicles, with something new to spot each night."
    es: "Cientos de vehículos reales y disparatados, con algo nuevo que descubrir cada noche."
  search: {en: cars and trucks and things that go, es: richard scarry libro coches camiones}
  interests: [toy vehicles]
  ages: [3, 7]
  price: [10, 17]
  involves: [books]
  icon: bus
  role: read
  appeal: delight
  needs: [sight]

- id: flip-over-stunt-car
  name: {en: Remote-control stunt car, es: Coche teledirigido de acrobacias}
  about:
    en: "It spins, flips and keeps driving upside down, so crashes are part of the fun."
    es: "Gira, vuelca y sigue andando del revés, así que chocar es parte del juego."
  search: {en: rc stunt car double sided, es: coche teledirigido acrobacias}
  interests: [toy vehicles, cars]
  ages: [6, 12]
  price: [22, 40]
  involves: [toys, electronics, noise]
  icon: gamepad-2
  role: play
  needs: [sight]

- id: working-arm-toy-excavator
  name: {en: Excavator with a working arm, es: Excavadora con brazo articulado}
  about:
    en: "A true-to-life scale digger that really moves sand and gravel."
    es: "Una excavadora a escala, fiel a la real, que mueve arena y grava de verdad."
  search: {en: bruder excavator, es: excavadora bruder}
  interests: [toy vehicles]
  ages: [3, 9]
  price: [35, 62]
  involves: [toys]
  icon: tractor
  role: play
  appeal: delight

- id: two-lane-slot-car-circuit
  name: {en: Two-lane slot car circuit, es: Circuito de slot de dos carriles}
  about:
    en: "Loops, bends and two controllers for races across the living room."
    es: "Rizos, curvas y dos mandos para competir por toda la sala."
  search: {en: carrera go slot car set, es: circuito carrera go}
  interests: [toy vehicles, motorsport]
  ages: [6, 13]
  price: [65, 115]
  involves: [toys, electronics, noise]
  icon: flag
  role: play
  needs: [sight, space]

- id: wind-up-robot-troupe
  name: {en: Wind-up walking robots, es: Robots de cuerda}
  about:
    en: "A handful of clockwork robots to race across the table, no batteries needed."
    es: "Un puñado de robots de cuerda para hacer carreras en la mesa, sin pilas."
  search: {en: wind up robot toys, es: robots de cuerda juguete}
  interests: [robots]
  ages: [3, 8]
  price: [8, 15]
  involves: [toys]
  icon: bot
  role: play
  appeal: dull

- id: magnetic-mix-and-match-robots
  name: {en: Mix-and-match magnetic robots, es: Robots magnéticos combinables}
  about:
    en: "Heads, arms and legs click together into a different robot every time."
    es: "Cabezas, brazos y piernas se unen con imanes en un robot distinto cada vez."
  search: {en: magnetic robot building toy, es: robots magnéticos juguete}
  interests: [robots]
  ages: [3, 7]
  price: [15, 26]
  involves: [toys]
  icon: magnet
  role: play

- id: twelve-in-one-solar-robot
  name: {en: Twelve-in-one solar robot, es: Robot solar doce en uno}
  about:
    en: "One box of gears becomes a crawler, a boat or a walker, all run by sunlight."
    es: "Una caja de engranajes se vuelve oruga, barco o caminante, todo con luz solar."
  search: {en: 12 in 1 solar robot kit, es: kit robot solar 12 en 1}
  interests: [robots, science]
  ages: [8, 13]
  price: [16, 26]
  involves: [toys, electronics]
  icon: solar-panel
  role: project
  kinds: [geeky, educational]
  needs: [sight, hands]

- id: one-step-transforming-robot
  name: {en: Robot that turns into a rescue truck, es: Robot que se convierte en camión}
  about:
    en: "It transforms in one or two moves, so small hands need no help."
    es: "Se transforma en uno o dos movimientos, sin ayuda de un adulto."
  search: {en: transformers rescue bots, es: transformers rescue bots}
  interests: [robots, toy vehicles, transformers]
  ages: [3, 7]
  price: [12, 20]
  involves: [toys]
  icon: truck
  role: play

- id: wild-robot-novel
  name: {en: The Wild Robot, es: Robot salvaje}
  about:
    en: "A shipwrecked robot learns to live among animals, in short chapters good for reading aloud."
    es: "Una robot náufraga aprende a vivir entre animales, en capítulos cortos para leer en voz alta."
  search: {en: the wild robot peter brown, es: robot salvaje peter brown}
  interests: [robots, reading]
  ages: [7, 12]
  price: [8, 16]
  involves: [books]
  icon: book-open
  role: read
  appeal: delight
  needs: [sight]

- id: maze-coding-robot-mouse
  name: {en: Programmable robot mouse, es: Ratón robot programable}
  about:
    en: "Build a maze and press arrow keys to steer it to the goal: coding with no screen."
    es: "Se arma un laberinto y se programan sus pasos con flechas, sin pantallas."
  search: {en: code and go robot mouse activity set, es: ratón robot programable code and go}
  interests: [robots, programming]
  ages: [4, 9]
  price: [38, 62]
  involves: [toys, electronics]
  icon: rat
  role: play
  kinds: [educational]
  needs: [sight]

- id: hydraulic-robot-arm-kit
  name: {en: Hydraulic robot arm, es: Brazo robótico hidráulico}
  about:
    en: "Water-filled pistons move a six-axis gripper built from the parts in the box."
    es: "Pistones llenos de agua mueven una pinza de seis ejes que se arma pieza a pieza."
  search: {en: hydraulic robot arm kit, es: kit brazo robótico hidráulico}
  interests: [robots, science, model building]
  ages: [10, 17]
  price: [32, 52]
  involves: [toys]
  icon: cog
  role: project
  appeal: delight
  kinds: [geeky, educational]
  needs: [sight, hands]

- id: line-following-robot-rover
  name: {en: Build-and-code robot rover, es: Robot para armar y programar}
  about:
    en: "A metal rover that follows lines and dodges walls, programmed with drag-and-drop blocks."
    es: "Un robot de metal que sigue líneas y esquiva paredes, programado con bloques."
  search: {en: makeblock mbot robot kit, es: makeblock mbot kit robot}
  interests: [robots, programming, electronics projects]
  ages: [8, 16]
  price: [70, 110]
  involves: [toys, electronics, screens]
  icon: circuit-board
  role: project
  kinds: [geeky, educational]
  needs: [sight, hands]

- id: lockable-pirate-loot-chest
  name: {en: Treasure chest full of doubloons, es: Cofre lleno de doblones}
  about:
    en: "A lockable chest of play coins and gems, ready to be buried in the yard."
    es: "Un cofre con candado, monedas y gemas de juguete, listo para enterrar en el jardín."
  search: {en: kids pirate treasure chest coins lock, es: cofre tesoro pirata monedas candado}
  interests: [pirates]
  ages: [4, 9]
  price: [14, 25]
  involves: [toys]
  icon: coins
  role: play
  appeal: delight

- id: captain-hat-and-foam-cutlass
  name: {en: Captain's hat and foam cutlass, es: Sombrero de capitán y sable de espuma}
  about:
    en: "With an eye patch and a blade soft enough for indoor duels."
    es: "Con parche y un sable tan blando que permite duelos en casa."
  search: {en: kids pirate hat foam sword set, es: sombrero pirata espada espuma niños}
  interests: [pirates, dress-up]
  ages: [3, 9]
  price: [10, 18]
  involves: [toys, clothing]
  icon: swords
  role: wear

- id: pop-up-pirate-barrel
  name: {en: Pop-up pirate game, es: Juego del pirata saltarín}
  about:
    en: "Take turns sliding swords into the barrel until the pirate leaps out."
    es: "Por turnos se clavan espadas en el barril hasta que el pirata salta."
  search: {en: pop up pirate game, es: juego pincha el pirata}
  interests: [pirates, board games]
  ages: [4, 8]
  price: [11, 18]
  involves: [toys]
  icon: barrel
  role: play

- id: printable-pirate-treasure-hunt
  name: {en: Printable pirate treasure hunt, es: Búsqueda del tesoro para imprimir}
  about:
    en: "A map and rhyming clues to print and hide around the house today."
    es: "Un mapa y pistas en rima para imprimir y esconder hoy mismo por la casa."
  search: {en: printable pirate treasure hunt clues, es: búsqueda del tesoro pirata imprimible}
  interests: [pirates]
  ages: [4, 10]
  price: [4, 8]
  form: digital
  icon: map
  role: play
  needs: [sight, mobility]

- id: lookout-spyglass-for-kids
  name: {en: Lookout's spyglass, es: Catalejo de vigía}
  about:
    en: "A collapsible telescope that really magnifies, for sighting ships from the slide."
    es: "Un catalejo plegable que aumenta de verdad, para avistar barcos desde el tobogán."
  search: {en: kids pirate spyglass telescope, es: catalejo pirata niños}
  interests: [pirates]
  ages: [4, 10]
  price: [8, 15]
  involves: [toys]
  icon: telescope
  role: play
  needs: [sight]

- id: wooden-pirate-ship-with-crew
  name: {en: Wooden pirate ship with crew, es: Barco pirata de madera con tripulación}
  about:
    en: "Cloth sails, a crow's nest and a plank for unlucky toys to walk."
    es: "Velas de tela, cofa y una tabla por la que hacer caminar a los juguetes."
  search: {en: wooden pirate ship toy figures, es: barco pirata madera juguete}
  interests: [pirates]
  ages: [3, 8]
  price: [40, 70]
  involves: [toys]
  icon: sailboat
  role: play

- id: pirate-fort-playset
  name: {en: Pirate island hideout, es: Isla escondite pirata}
  about:
    en: "A skull cave with a trapdoor, a cannon and a secret place for the gold."
    es: "Una cueva de calavera con trampilla, cañón y escondrijo para el oro."
  search: {en: pirate island playset, es: isla pirata juguete}
  interests: [pirates]
  ages: [4, 10]
  price: [28, 50]
  involves: [toys]
  icon: skull
  role: play

- id: floating-pirate-galleon
  name: {en: Floating pirate galleon, es: Galeón pirata flotante}
  about:
    en: "A large rigged ship with firing cannons that sails in the bath and rolls on the carpet."
    es: "Un gran barco con aparejos y cañones que flota en la bañera y rueda por la alfombra."
  search: {en: playmobil pirate ship, es: playmobil barco pirata}
  interests: [pirates, playmobil]
  ages: [4, 10]
  price: [70, 120]
  involves: [toys]
  icon: ship-wheel
  role: play
  needs: [space]

- id: team-of-hero-capes
  name: {en: Capes and masks for a whole team, es: Capas y antifaces para todo un equipo}
  about:
    en: "Satin capes with easy-release necks, enough to share with visiting friends."
    es: "Capas de satén con cierre fácil, suficientes para compartir con las visitas."
  search: {en: kids superhero capes and masks set, es: capas y antifaces superhéroes niños}
  interests: [dress-up, superheroes]
  ages: [3, 8]
  price: [14, 25]
  involves: [toys, clothing]
  icon: zap
  role: wear

- id: fabric-butterfly-wings
  name: {en: Fabric butterfly wings, es: Alas de mariposa de tela}
  about:
    en: "Wire-free wings that loop over the fingers and billow when running."
    es: "Alas sin alambre que se sujetan a los dedos y ondean al correr."
  search: {en: kids fabric butterfly wings, es: alas mariposa tela niños}
  interests: [dress-up, insects, princesses, butterflies]
  ages: [3, 9]
  price: [9, 16]
  involves: [toys, clothing]
  icon: feather
  role: wear

- id: pretend-vet-coat-and-kit
  name: {en: Vet's coat and kit, es: Bata y maletín de veterinario}
  about:
    en: "A white coat, stethoscope and bandages for treating every teddy in the house."
    es: "Bata, estetoscopio y vendas para atender a todos los peluches de la casa."
  search: {en: kids vet costume kit, es: disfraz veterinario maletín niños}
  interests: [dress-up, animals, stuffed animals]
  ages: [3, 7]
  price: [16, 27]
  involves: [toys, clothing]
  icon: stethoscope
  role: wear

- id: washable-face-paint-palette
  name: {en: Washable face paints, es: Pinturas faciales lavables}
  about:
    en: "Water-based colors with a guide to tigers, butterflies and skulls."
    es: "Colores al agua con una guía para pintar tigres, mariposas y calaveras."
  search: {en: snazaroo face paint kit, es: kit pintura facial snazaroo}
  interests: [dress-up]
  ages: [3, 12]
  price: [11, 20]
  involves: [cosmetics, mess]
  icon: palette
  role: supply
  needs: [sight]

- id: felt-animal-mask-set
  name: {en: Felt animal masks, es: Máscaras de animales de fieltro}
  about:
    en: "A dozen soft faces, from fox to lion, for putting on a show."
    es: "Una docena de caras suaves, del zorro al león, para montar una función."
  search: {en: felt animal masks kids, es: máscaras animales fieltro niños}
  interests: [dress-up, animals, theater]
  ages: [3, 8]
  price: [9, 16]
  involves: [toys]
  icon: venetian-mask
  role: wear

- id: costume-trunk-four-roles
  name: {en: Costume trunk, es: Baúl de disfraces}
  about:
    en: "Firefighter, chef, doctor and builder outfits in a box they all go back into."
    es: "Trajes de bombero, chef, médico y albañil en un baúl donde vuelven a guardarse."
  search: {en: kids dress up trunk role play costumes, es: baúl disfraces profesiones niños}
  interests: [dress-up]
  ages: [3, 7]
  price: [32, 55]
  involves: [toys, clothing]
  icon: hard-hat
  role: wear
  needs: [space]

- id: junior-astronaut-suit
  name: {en: Astronaut suit and helmet, es: Traje y casco de astronauta}
  about:
    en: "A zip-up flight suit with mission patches and a visor that lifts."
    es: "Un traje con cremallera, parches de misión y un casco con visera móvil."
  search: {en: kids astronaut costume with helmet, es: disfraz astronauta niños con casco}
  interests: [dress-up, space]
  ages: [3, 9]
  price: [28, 48]
  involves: [toys, clothing]
  icon: rocket
  role: wear
  appeal: delight

- id: costume-rail-with-mirror
  name: {en: Costume wardrobe with a mirror, es: Perchero de disfraces con espejo}
  about:
    en: "A child-height rail, shoe shelves and a shatterproof mirror make a dressing room."
    es: "Barra a su altura, estantes y espejo irrompible para tener camerino propio."
  search: {en: kids dress up storage with mirror, es: perchero infantil disfraces espejo}
  interests: [dress-up, princesses]
  ages: [3, 8]
  price: [65, 115]
  involves: [decor]
  icon: mirror-rectangular
  role: gear
  needs: [space]

- id: microwavable-lavender-plush
  name: {en: Warmable plush animal, es: Peluche térmico}
  about:
    en: "A short spin in the microwave makes it warm and faintly lavender-scented for bedtime."
    es: "Un momento en el microondas lo deja tibio y con un leve olor a lavanda."
  search: {en: warmies microwavable plush, es: peluche térmico microondas warmies}
  interests: [stuffed animals, sleep]
  ages: [3, 99]
  price: [16, 27]
  involves: [toys, scent]
  icon: heater
  role: comfort
  kinds: [cosy]

- id: marshmallow-pillow-plush
  name: {en: Marshmallow-soft pillow plush, es: Peluche almohada extrablando}
  about:
    en: "A round, squashy character that doubles as a pillow on car trips."
    es: "Un personaje redondo y mullido que hace de almohada en los viajes."
  search: {en: squishmallows 12 inch, es: squishmallows 30 cm}
  interests: [stuffed animals]
  ages: [3, 17]
  price: [14, 24]
  involves: [toys]
  icon: cloud
  role: comfort
  kinds: [cosy]

- id: sew-your-own-felt-friend
  name: {en: Sew-your-own felt animals, es: Animalitos de fieltro para coser}
  about:
    en: "Pre-punched shapes and a plastic needle make a first homemade soft toy."
    es: "Piezas perforadas y aguja de plástico para coser un primer peluche."
  search: {en: kids felt animal sewing kit, es: kit coser animales fieltro niños}
  interests: [stuffed animals, sewing, crafts]
  ages: [6, 11]
  price: [12, 22]
  involves: [toys]
  icon: spool
  role: project
  needs: [sight, hands]

- id: mother-and-babies-plush
  name: {en: Plush cat with hidden kittens, es: Gata de peluche con sus gatitos}
  about:
    en: "A zip in the tummy opens on a litter of tiny kittens to name."
    es: "Una cremallera en la barriga esconde una camada de gatitos a los que poner nombre."
  search: {en: mommy cat plush with kittens, es: peluche gata con gatitos}
  interests: [stuffed animals, cats]
  ages: [3, 8]
  price: [16, 27]
  involves: [toys]
  icon: cat
  role: play
  appeal: delight

- id: plush-corner-hammock
  name: {en: Corner hammock for soft toys, es: Hamaca de esquina para peluches}
  about:
    en: "The whole collection gets a bed of its own, in view and off the floor."
    es: "Toda la colección tiene cama propia, a la vista y lejos del suelo."
  search: {en: stuffed animal corner hammock, es: hamaca para peluches esquina}
  interests: [stuffed animals]
  ages: [3, 12]
  price: [9, 17]
  involves: [decor]
  icon: panda
  role: fix
  appeal: dull
  kinds: [practical]

- id: long-eared-keepsake-bunny
  name: {en: Long-eared keepsake bunny, es: Conejo de orejas largas}
  about:
    en: "The floppy, very soft kind that tends to be kept into adulthood."
    es: "De esos tan blandos y suaves que se conservan hasta la edad adulta."
  search: {en: jellycat bashful bunny, es: conejo jellycat bashful}
  interests: [stuffed animals, rabbits]
  suits: [baby]
  ages: [0, 25]
  price: [28, 45]
  involves: [toys]
  icon: rabbit
  role: comfort
  kinds: [cosy]

- id: make-a-bear-workshop-visit
  name: {en: Make-a-bear workshop visit, es: Visita a un taller de peluches}
  about:
    en: "Choose an animal, stuff it, dress it and leave with its birth certificate."
    es: "Se elige un animal, se rellena, se viste y sale con certificado de nacimiento."
  search: {en: build a bear workshop gift card, es: taller crea tu peluche}
  interests: [stuffed animals]
  ages: [3, 11]
  price: [30, 55]
  involves: [toys, outings, vouchers]
  form: experience
  icon: heart
  role: outing

- id: plush-made-from-a-drawing
  name: {en: Soft toy made from their drawing, es: Peluche hecho a partir de su dibujo}
  about:
    en: "A maker sews the child's own invented creature; allow several weeks."
    es: "Un taller cose la criatura que el niño inventó; tarda varias semanas."
  search: {en: custom plush from child's drawing, es: peluche personalizado dibujo niño}
  interests: [stuffed animals, drawing]
  ages: [3, 11]
  price: [80, 150]
  involves: [toys]
  icon: pencil
  role: keepsake
  appeal: delight
  kinds: [personal, handmade]

- id: mix-your-own-slime-lab
  name: {en: Mix-your-own slime lab, es: Laboratorio de slime}
  about:
    en: "Glue, activator, beads and glitter for fluffy, crunchy and glowing batches."
    es: "Pegamento, activador, bolitas y purpurina para hacer slime esponjoso, crujiente o luminoso."
  search: {en: slime making kit, es: kit para hacer slime}
  interests: [slime, science, crafts]
  ages: [6, 12]
  price: [14, 25]
  involves: [toys, mess]
  icon: flask-conical
  role: project
  needs: [hands]

- id: heat-sensitive-putty-tin
  name: {en: Color-changing putty, es: Masilla que cambia de color}
  about:
    en: "It stretches, bounces and shows handprints, and never dries out."
    es: "Se estira, rebota, marca las huellas de las manos y nunca se seca."
  search: {en: hypercolor thinking putty, es: masilla cambia de color calor}
  interests: [slime]
  ages: [4, 14]
  price: [10, 16]
  involves: [toys]
  icon: fingerprint-pattern
  role: play

- id: kinetic-sand-castle-tray
  name: {en: Kinetic sand with a tray, es: Arena cinética con bandeja}
  about:
    en: "Sand that holds its shape and sticks to itself, with molds and a box to keep it in."
    es: "Arena que mantiene la forma y solo se pega a sí misma, con moldes y caja."
  search: {en: kinetic sand sandbox set, es: arena cinética con bandeja moldes}
  interests: [slime]
  ages: [3, 9]
  price: [12, 22]
  involves: [toys, mess]
  icon: castle
  role: play

- id: dough-ice-cream-press
  name: {en: Play dough ice cream maker, es: Heladería de plastilina}
  about:
    en: "Press out swirls and sprinkles to serve pretend sundaes to the family."
    es: "Con una prensa salen espirales y virutas para servir helados de mentira."
  search: {en: play-doh ice cream playset, es: play-doh heladería}
  interests: [slime]
  ages: [3, 7]
  price: [12, 22]
  involves: [toys, mess, gluten]
  icon: ice-cream-cone
  role: play

- id: no-stick-foam-beads
  name: {en: Squishy sculpting foam, es: Espuma de bolitas para modelar}
  about:
    en: "All the squish of slime in a foam that does not cling to carpets."
    es: "Tan blanda como el slime, pero no se pega a las alfombras."
  search: {en: playfoam 8 pack, es: playfoam espuma modelar}
  interests: [slime]
  ages: [3, 8]
  price: [8, 14]
  involves: [toys]
  icon: bubbles
  role: play
  appeal: dull

- id: small-batch-slime-trio
  name: {en: Small-batch slime trio, es: Trío de slimes artesanales}
  about:
    en: "Butter, cloud and clear textures, each scented and topped with charms."
    es: "Texturas de mantequilla, nube y cristal, con aroma y adornos."
  search: {en: handmade butter cloud slime set, es: slime artesanal butter cloud}
  interests: [slime]
  ages: [8, 15]
  price: [28, 45]
  involves: [toys, mess, scent]
  icon: cloud
  role: supply
  appeal: delight
  kinds: [handmade]

- id: slime-studio-session
  name: {en: Slime studio session, es: Taller de slime}
  about:
    en: "Pick a texture, color and toppings, and leave the mess at someone else's table."
    es: "Se eligen textura, color y adornos, y el desorden se queda en otra mesa."
  search: {en: slime making workshop kids, es: taller de slime niños}
  interests: [slime]
  ages: [5, 12]
  price: [28, 50]
  involves: [outings, mess]
  form: experience
  icon: party-popper
  role: outing
  appeal: delight

- id: lidded-sensory-play-table
  name: {en: Sensory play table, es: Mesa sensorial}
  about:
    en: "Deep lidded tubs give slime, sand and dough one place to stay."
    es: "Cubetas hondas con tapa mantienen el slime, la arena y la plastilina en su sitio."
  search: {en: kids sensory table with bins lid, es: mesa sensorial infantil con cubetas}
  interests: [slime]
  ages: [3, 7]
  price: [60, 110]
  involves: [toys, mess]
  icon: shapes
  role: play
  needs: [space]

- id: lift-the-flap-space-book
  name: {en: Lift-the-flap book of space, es: Libro de solapas del espacio}
  about:
    en: "A rocket, a planet or an astronaut under every flap."
    es: "Un cohete, un planeta o un astronauta bajo cada solapa."
  search: {en: lift the flap space book toddler, es: libro solapas espacio niños}
  interests: [space]
  ages: [2, 6]
  price: [9, 15]
  involves: [books]
  icon: rocket
  role: read
  kinds: [educational]
  needs: [sight]

- id: wooden-rocket-playset
  name: {en: Wooden rocket with its crew, es: Cohete de madera con tripulación}
  about:
    en: "It opens up for the astronauts, and lands on any carpet."
    es: "Se abre para los astronautas y aterriza en cualquier alfombra."
  search: {en: wooden rocket ship playset, es: cohete madera juguete astronautas}
  interests: [space]
  ages: [3, 7]
  price: [20, 38]
  involves: [toys]
  icon: rocket
  role: play

- id: water-reveal-painting-pads
  name: {en: Paint-with-water pads, es: Cuadernos para pintar con agua}
  about:
    en: "Colors appear under a wet brush, and fade to be painted again."
    es: "Los colores salen con un pincel mojado y se borran para volver a pintar."
  search: {en: water reveal painting pad toddler, es: libro pintar con agua niños}
  interests: [painting, drawing, art, crafts, travel]
  suits: [child]
  ages: [2, 5]
  price: [8, 16]
  involves: [toys]
  icon: paintbrush
  role: play
  needs: [sight]

- id: first-orchard-game
  name: {en: First Orchard, es: Mi primer frutal}
  about:
    en: "Everyone picks fruit together before the crow arrives: a first game with turns."
    es: "Todos recogen fruta antes de que llegue el cuervo: un primer juego por turnos."
  search: {en: haba first orchard game, es: haba mi primer frutal}
  interests: [board games]
  suits: [child]
  ages: [2, 5]
  price: [22, 34]
  involves: [toys]
  icon: apple
  role: play
  needs: [sight]

- id: small-metal-watering-can
  name: {en: Small watering can and sunflower seeds, es: Regadera pequeña y semillas de girasol}
  about:
    en: "Their own job in the garden, with a result taller than they are."
    es: "Su propia tarea en el jardín, con un resultado más alto que ellos."
  search: {en: kids watering can sunflower seeds, es: regadera infantil semillas girasol}
  interests: [gardening, flowers]
  ages: [3, 8]
  price: [11, 21]
  involves: [plants]
  icon: sprout
  role: gear
  needs: [mobility]

- id: childrens-travel-journal
  name: {en: Travel journal for children, es: Diario de viaje infantil}
  about:
    en: "Games for the journey, and pages for tickets and drawings."
    es: "Juegos para el trayecto y páginas para billetes y dibujos."
  search: {en: kids travel journal, es: diario de viaje para niños}
  interests: [travel, journaling]
  ages: [6, 12]
  price: [8, 16]
  involves: [books]
  icon: map
  role: keepsake
  needs: [sight]

- id: bedtime-story-torch
  name: {en: Story projector torch, es: Linterna proyector de cuentos}
  about:
    en: "Shines a tale on the ceiling, one picture at a time."
    es: "Proyecta un cuento en el techo, imagen a imagen."
  search: {en: storybook torch projector kids, es: linterna proyector cuentos}
  interests: [reading, movies]
  ages: [3, 7]
  price: [12, 22]
  involves: [toys, electronics]
  icon: flashlight
  role: play
  appeal: delight
  needs: [sight]

- id: soft-first-dinosaur
  name: {en: Soft first dinosaur, es: Primer dinosaurio de peluche}
  about:
    en: "Stitched eyes and a long neck that is just right for carrying."
    es: "Ojos bordados y un cuello largo, perfecto para llevarlo a todas partes."
  search: {en: baby safe dinosaur plush, es: peluche dinosaurio bebé}
  interests: [dinosaurs, stuffed animals]
  ages: [0, 4]
  price: [13, 25]
  involves: [toys]
  icon: bone
  role: comfort
  kinds: [cosy]

- id: touch-and-feel-dinosaurs
  name: {en: Touch-and-feel book of dinosaurs, es: Libro de texturas de dinosaurios}
  about:
    en: "Bumpy horns and fuzzy tails, on pages made for small fingers."
    es: "Cuernos rugosos y colas peludas, en páginas para dedos pequeños."
  search: {en: touch and feel dinosaur board book, es: libro texturas dinosaurios}
  interests: [dinosaurs]
  ages: [1, 3]
  price: [7, 13]
  involves: [books]
  icon: book-image
  role: read

- id: chunky-wooden-vehicles
  name: {en: Chunky wooden work vehicles, es: Vehículos de obra de madera}
  about:
    en: "A digger, a truck and a tractor, with no parts to come loose."
    es: "Una excavadora, un camión y un tractor, sin piezas que se suelten."
  search: {en: chunky wooden vehicles toddler, es: vehículos madera bebé 1 año}
  interests: [toy vehicles, cars]
  ages: [1, 3]
  price: [14, 26]
  involves: [toys]
  icon: truck
  role: play

- id: board-book-of-trucks
  name: {en: Big board book of trucks, es: Gran libro de cartón de camiones}
  about:
    en: "Photographs of every machine that they point at in the street."
    es: "Fotos de todas las máquinas que señala por la calle."
  search: {en: trucks board book toddler, es: libro cartón camiones bebé}
  interests: [toy vehicles]
  ages: [1, 3]
  price: [7, 13]
  involves: [books]
  icon: book-image
  role: read
  needs: [sight]

- id: baby-shakers-and-bells
  name: {en: First shakers and bells, es: Primeras maracas y cascabeles}
  about:
    en: "Sized for a baby's fist, and gentle on everyone's ears."
    es: "A la medida de un puño de bebé, y suaves para el oído."
  search: {en: baby musical shakers set, es: maracas cascabeles bebé}
  interests: [music]
  ages: [0, 2]
  price: [12, 22]
  involves: [toys, noise]
  icon: music
  role: play
  needs: [hearing]

- id: pull-along-wooden-dog
  name: {en: Pull-along wooden dog, es: Perro de madera para arrastrar}
  about:
    en: "It wags along behind them on their first walks."
    es: "Les sigue meneando la cola en sus primeros paseos."
  search: {en: wooden pull along dog toddler, es: perro arrastre madera}
  interests: [dogs, animals]
  ages: [1, 3]
  price: [14, 26]
  involves: [toys]
  icon: dog
  role: play
  needs: [mobility]

- id: bath-sea-creatures
  name: {en: Sea creatures for the bath, es: Animales marinos para el baño}
  about:
    en: "A whale, a crab and a turtle that float, pour and dry out fully."
    es: "Una ballena, un cangrejo y una tortuga que flotan, vierten y se secan bien."
  search: {en: mold free sea animal bath toy, es: juguetes baño animales marinos}
  interests: [sea life, animals, swimming]
  ages: [1, 4]
  price: [9, 17]
  involves: [toys]
  icon: fish
  role: play

- id: name-embroidered-small-backpack
  name: {en: Small backpack with their name, es: Mochila pequeña con su nombre}
  about:
    en: "Sized for small shoulders, and never mixed up on the school pegs."
    es: "A la medida de sus hombros, y no se confunde en el perchero del cole."
  search: {en: personalized kids backpack, es: mochila infantil personalizada}
  suits: [child]
  ages: [3, 8]
  price: [20, 36]
  icon: backpack
  role: wear
  kinds: [personal, practical]
