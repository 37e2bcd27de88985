dogs:
  name: {en: dogs, es: perros}
  words:
    en: [dogs, dog, puppy, puppies, pup, doggo, dog lover, labrador, golden retriever, dachshund, poodle, corgi, beagle, terrier, bulldog, spaniel, greyhound, collie, husky, pug, whippet, german shepherd, schnauzer, cockapoo, labradoodle, frenchie, lab, dog mom, dog dad, dog person, chihuahua, rottweiler, pitbull, pit bull, doodle mix, goldendoodle, shiba, retriever, doberman, boxer dog, yorkie, shih tzu, lurcher, staffy, dalmatian, great dane, pooch]
    es: [perros, perro, perra, perrito, perrita, perritos, cachorro, cachorros, perrhijo, caniche, galgo, pastor alemán, perritas, perruno, perruna, lomito, perrete, salchicha, mastín, yorkshire terrier]
  product_words:
    en: [dog, puppy, canine, dog lover, leash, labrador, dachshund, corgi, retriever]
    es: [perro, perros, cachorro, canino, perrito, correa para perro, labrador, teckel]
  queries:
    en: [dog lover gift, custom dog portrait, dog puzzle toy, dog walking bag]
    es: [regalo amante perros, retrato perro personalizado, juguete interactivo perro, bolso paseo perro]
  child_queries:
    en: [plush puppy, kids dog book, toy vet kit]
    es: [perrito de peluche, libro perros niños, maletín veterinario juguete]
  neighbours: [animals, hiking]

cats:
  name: {en: cats, es: gatos}
  words:
    en: [cats, cat, kitten, kittens, kitty, kitties, cat lady, cat lover, felines, tabby, cat mom, cat dad, cat person, maine coon, siamese, moggy]
    es: [gatos, gato, gata, gatas, gatito, gatita, gatitos, michi, michis, felinos, gatuno, gatuna, minino, gatete]
  product_words:
    en: [cat, kitten, kitty, feline, catnip, cat lover, scratching post, cat tree]
    es: [gato, gatos, gatito, felino, hierba gatera, rascador, michi, gatuno]
  queries:
    en: [cat lover gift, custom cat portrait, cat window perch, interactive cat toy]
    es: [regalo amante gatos, retrato gato personalizado, hamaca ventana gato, juguete interactivo gato]
  child_queries:
    en: [plush cat, kids cat book, cat craft kit]
    es: [gato de peluche, libro gatos niños, manualidades de gatos]
  neighbours: [animals, home decor]

horses:
  name: {en: horses, es: caballos}
  words:
    en: [horses, horse, pony, ponies, horse riding, horseback riding, equestrian, dressage, show jumping, rides horses, horsey, riding lessons, the stables, rodeo, barrel racing]
    es: [caballos, caballo, yegua, poni, ponis, equitación, hípica, montar a caballo, jinete, cabalgatas, cabalgar, charrería]
  product_words:
    en: [horse, pony, equestrian, horseshoe, dressage, horseback, snaffle, breyer]
    es: [caballo, caballos, poni, equitación, hípica, ecuestre, herradura, jinete]
  queries:
    en: [equestrian gift, horse grooming kit, riding gloves, horse necklace]
    es: [regalo ecuestre, kit limpieza caballo, guantes de equitación, collar de caballo]
  child_queries:
    en: [toy horse stable, horse figurines, kids horse book]
    es: [establo de juguete, figuras de caballos, libro caballos niños]
  neighbours: [animals, nature]

animals:
  name: {en: animals, es: animales}
  words:
    en: [animals, animal, animal lover, wildlife, zoo, zoos, pets, safari, elephants, pandas, foxes, sloths, rabbits, bunnies, monkeys, guinea pigs, hamsters, reptiles, frogs, otters, lions, tigers, wolves, giraffes, hedgehogs, capybaras, axolotls, farm animals, snakes, cows, turtles, koalas, elephant, panda, sloth, otter, giraffe, hedgehog, capybara, axolotl, koala, hamster, guinea pig, pet rabbit, fox]
    es: [animales, fauna, zoológico, mascotas, animalitos, elefantes, leones, conejos, zorros, jirafas, tigres, lobos, ranas, capibaras, ajolotes, tortugas, animalista]
  product_words:
    en: [wildlife, safari, zoo, wild animal, animal figure, farm animal, elephant, panda, sloth, giraffe]
    es: [animales, fauna, safari, zoológico, elefante, panda, jirafa, perezoso]
  queries:
    en: [wildlife photography book, animal adoption gift, wildlife jigsaw puzzle, animal sculpture]
    es: [libro fotografía animales, apadrinar un animal, puzzle de animales, escultura de animal]
  child_queries:
    en: [animal figures set, kids animal encyclopedia, toy vet kit]
    es: [figuras de animales, enciclopedia animales niños, maletín veterinario juguete]
  neighbours: [nature, sea life, dogs, cats]

sea life:
  name: {en: sea life, es: vida marina}
  words:
    en: [sea life, marine life, ocean life, marine biology, sharks, whales, dolphins, octopus, octopuses, sea turtles, sea creatures, orcas, penguins, ocean animals, shark, whale, dolphin, seals, penguin, orca]
    es: [vida marina, animales marinos, biología marina, tiburones, ballenas, delfines, pulpos, tortugas marinas, pingüinos, tiburón]
  product_words:
    en: [sea life, shark, whale, dolphin, octopus, sea turtle, jellyfish, ocean animal, sea creature, coral reef]
    es: [tiburón, ballena, delfín, pulpo, tortuga marina, medusa, animales marinos, arrecife]
  queries:
    en: [ocean life book, jellyfish lamp, whale art print, ocean jigsaw puzzle]
    es: [libro vida marina, lámpara de medusas, lámina de ballenas, puzzle fondo marino]
  child_queries:
    en: [sea animal figures, shark plush, kids ocean book]
    es: [figuras animales marinos, tiburón de peluche, libro océano niños]
  neighbours: [animals, aquariums, beach, diving]

aquariums:
  name: {en: aquariums, es: acuarios}
  words:
    en: [aquariums, aquarium, fish tank, fish tanks, fishkeeping, aquascaping, tropical fish, reef tank, betta, goldfish, koi]
    es: [acuarios, acuario, acuariofilia, pecera, peceras, peces, peces tropicales]
  product_words:
    en: [aquarium, fish tank, aquascaping, aquascape, betta, reef tank, aquatic plant, goldfish]
    es: [acuario, pecera, acuariofilia, aquascaping, betta, planta acuática, peces tropicales, gambario]
  queries:
    en: [aquascaping tool kit, nano aquarium, aquarium led light, aquascaping book]
    es: [herramientas de aquascaping, nano acuario, luz led acuario, libro de acuarios]
  child_queries:
    en: [kids aquarium kit, sea monkeys kit, robot fish toy]
    es: [acuario para niños, kit de triops, pez robot juguete]
  neighbours: [sea life, houseplants, animals]

insects:
  name: {en: insects, es: insectos}
  words:
    en: [insects, insect, bugs, butterflies, beetles, entomology, ants, spiders, creepy crawlies, minibeasts, moths, butterfly]
    es: [insectos, bichos, mariposas, escarabajos, entomología, hormigas, arañas, bichitos]
  product_words:
    en: [insect, bug catcher, bug viewer, ant farm, entomology, beetle, butterfly garden, bug hotel]
    es: [insecto, insectos, hormiguero, entomología, escarabajo, bichos, hotel de insectos, cazamariposas]
  queries:
    en: [insect hotel, insect field guide, ant farm, entomology print]
    es: [hotel de insectos, guía de insectos, hormiguero artificial, lámina de entomología]
  child_queries:
    en: [bug catcher kit, butterfly growing kit, kids bug book]
    es: [kit atrapa insectos, kit criar mariposas, libro bichos niños]
  neighbours: [nature, animals, science]

chickens:
  name: {en: chickens, es: gallinas}
  words:
    en: [chickens, hens, backyard chickens, chicken keeping, chicken coop, chooks, poultry, homesteading, chook]
    es: [gallinas, gallinero, pollitos, gallos, criar gallinas, aves de corral]
  product_words:
    en: [chicken coop, hen, chickens, egg basket, egg apron, egg stamp, rooster, poultry]
    es: [gallina, gallinas, gallinero, cesta de huevos, huevera, gallo, sello para huevos, aves de corral]
  queries:
    en: [egg collecting basket, egg gathering apron, chicken keeping book, egg stamp]
    es: [cesta para huevos, delantal recoger huevos, libro criar gallinas, sello para huevos]
  neighbours: [gardening, animals, birdwatching]
