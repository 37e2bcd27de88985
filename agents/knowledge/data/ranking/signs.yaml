# Whom a product is for, and whether it is a present at all. The fields are those of traits.yaml.
adults only:
  en: [sexy, erotic, lingerie, sex, vibrator, condom, bondage, naughty, nude, adult party game, adult card game, adult game, adult humor, after dark, cannabis, marijuana, cbd, bong, vape, cigar, cigarette, tobacco, hookah, ashtray, fuck, fucking, shit, bitch, asshole, pimp, stripper, bachelorette, cards against humanity, ammo, firearm, holster, handgun]
  es: [erótico, lencería, tabaco, cigarro]
  anywhere: [adults only, nsfw, mature content, mature audiences, not for children, not intended for children, solo adultos]
  categories: [sexual wellness, mature, tobacco, erotica]
hazard:
  en: [airsoft, bb gun, pellet gun, crossbow, lighter, blowtorch, fire starter, soldering, laser pointer, fireworks, pepper spray, steel tip, lipo, nitro, estes, model rocket, neodymium, wood burning, fishing lure, fish hook]
  es: [encendedor, soldador]
  categories: [power tools]
small parts:
  en: [beads, marbles, magnets, dice, balloons, jewelry, necklace, miniature]
  anywhere: [small parts, choking hazard, small balls, piezas pequeñas]
  unless: [no small parts]
pet:
  en: [dog toy, cat toy, chew toy, pet bowl, pet bed, dog bed, dog bowl, dog collar]
  anywhere: [for dogs, for cats, for your dog, for your cat, para perros, para gatos, para mascotas, para tu perro, para tu gato]
  categories: [pet supplies, mascotas]
  unless: [for dog lovers, for cat lovers]
newborn:
  en: [milestone blanket, swaddle, bassinet, tummy time, crib mobile]
  es: [arrullo]
baby:
  en: [baby, infant, newborn, teether, teething, rattle, crib, stroller, pacifier, bib, nursery]
  es: [bebé, recién nacido, sonajero, mordedor, cuna]
  categories: [baby, bebé]
  unless: [baby doll, baby alive, baby yoda, baby groot, baby blue, baby pink, baby shark, doll stroller, doll crib, baby back, baby born]
toddler:
  en: [toddler, 2t, 3t, 4t, preschool, preschooler, balance bike, duplo, my first, fisher-price, primary science, little people, playskool, pull toy, little tikes, mega bloks, board book, alphabet book, peppa pig, sesame street, baby shark, chunky puzzle, peg puzzle, shape sorter]
  es: [preescolar, primera infancia]
school age:  # too hard for the youngest, where no age is stated
  en: [lego, knex, nerf, microscope, chemistry, tcg, trading card, rc, drone, sewing, loom, slime, origami, diary, headphones, model kit]
all ages:
  en: [kids and adults, adults and kids, kids adults, adults kids, children and adults, adults and children, all ages, niños y adultos]
child:
  en: [kids, child, children, childrens, boys, girls, youth, junior, jr, pretend, playset, play set, melissa doug, crayola, paw patrol, barbie, playmobil, decorate your own, educational, early learning, tween, little ones, schleich, vtech, leapfrog, real littles, hot wheels]
  es: [niños, niñas, infantil]
  categories: [kids, children, childrens, boys, girls, learning education, infantil]
  unless: [mother and child, madonna and child]
offered to children:  # believed of a small shop only: big ones offer everything to everyone
  anywhere: [for kids, for children, for little ones, for toddlers, para niños]
  unless: [kids and adults, children and adults, niños y adultos, safe for, not for, not suitable for]
advanced:
  en: [lego architecture, lego ideas, lego creator expert]
sized:  # it has to fit a body or a bed
  en: [twin, twin xl, full queen, queen size, king size, toddler bed, 2t, 3t, 4t, 5t, x-small, x-large, xxl, child small, child medium, child large]
  unless: [twin pack, twin peaks, twin lens, twin tip]
one title:
  en: [blu-ray, dvd, a novel]
  categories: [movies tv, cds vinyl]
beginner:
  en: [beginner, starter, learn to, learn how, basics, introduction to, intro, for dummies, my first, "101", entry level]
  es: [principiante, iniciación, aprende a, para empezar]
  anywhere: [for beginners, para principiantes]
  unless: [sourdough starter, fire starter, conversation starter]
grown-up:
  en: [adult, advanced, men, women, teen, 1000 piece, 1000 pc, 1000pc, 1500 piece, 2000 piece, 3000 piece, 750 piece, statue, model kit, professional, game of thrones, lcg]
  es: [adultos, hombre, mujer, 1000 piezas]
  categories: [hobbies, collectible]
family:
  en: [board game, card game, strategy game, chess, playing cards, 500 piece, 550 piece, brain teaser, funko, dice, lego technic, rubik]
  es: [juego de mesa, juego de cartas, ajedrez]
toy:
  en: [toy, plush, stuffed animal, doll, action figure, puppet]
  es: [juguete, peluche, muñeca]
  categories: [toys, juguetes]
  unless: [plush blanket, plush throw, plush robe]
any age:
  en: [soccer ball, basketball, football, volleyball, kite, telescope, ukulele, harmonica, sketchbook, colored pencils, jump rope, frisbee, lego]
  es: [pelota, balón, telescopio, ukelele, lápices de colores]
female:
  en: [unisex, women, woman, ladies, lady, girls, her, female, mom, mum, mother, wife, grandma, sister, aunt, daughter, girlfriend, blouse, skirt, bra]
  es: [mujer, dama, niña, mamá, abuela, blusa, falda]
  categories: [women, girls, mujer]
male:
  en: [unisex, men, man, boys, him, male, dad, father, husband, grandpa, brother, uncle, son, boyfriend, beard]
  es: [hombre, caballero, niño, papá, abuelo, barba]
  categories: [men, boys, hombre]
  unless: [spider man, iron man, x men]
womenswear:
  en: [dress, gown, handbag, purse, clutch, bikini, leggings, heels, tiara, earrings, studs, necklace, choker, anklet, bangle, bracelet, locket, body chain, scrunchie, hair claw, headband]
  es: [vestido, bolso, pendientes, aretes, gargantilla, pulsera, tobillera]
addressed:
  en: [for women, for men, for her, for him, mom, dad, wife, husband, grandma, grandpa, girlfriend, boyfriend]
  es: [para mujer, para hombre, mamá, papá]
# The next three count where they are what the product is, and not a thing that it comes with.
supply:
  en: [party favors, party supplies, party accessory, birthday card, cleaning, filter, cartridge, adapter, cable, battery, bulb, screws, bolt, gasket, valve, hose, bracket, connector, fitting, stopper, arm, shaft, bits, servo, propeller, tires, brake, cleaner, detergent, descaler, liner, labels, envelopes, napkins, plates, balloon, banner, confetti, garland, centerpiece, cutouts, pinata, decorations, favors, tablecloth, table cover, tablecover, table runner, placemat, doily, wrapping paper, gift bag, gift wrap, tissue paper, ribbon, greeting card, sticker, decal, cling, film, tattoos, patch, tape, glue, lid, knob, hook, hanger, faucet, drain, wall lamp, ceiling fan, fixture, switch, thermostat, mattress, curtain, valance, sheet set, sheets, pillowcase, sham, pillow cover, cushion cover, duvet, bed skirt, pillow insert, kitchen linen, dish towel, dishtowel, kitchen towel, pot holder, protector, binder, toothpaste, deodorant, shampoo, sweetener, creamer, fishing line, strings, wig, scenery, layout, inflate, watch strap, handlebars, crankset, wheelset, frameset, seatpost, chainring, pedals, skin, sheath, spray, motor, sleeves, bookcase, nightstand, supplement, vitamins, sunscreen]
  es: [filtro, adaptador, tornillos, pilas, globos, servilletas, cortina, mantel, pipeta, bolsitas]
  categories: [party supplies, birthday candles, parts, plumbing, hardware, building supplies, household supplies, industrial, fixtures, electrical, pest control, wrapping supplies, wall treatments, health supplies, supplements, window treatments, repuestos]
  unless: [effects pedal, guitar pedal, sustain pedal, skin care, dry skin, pillow spray, silk pillowcase, string lights]
spare:  # anywhere in its name
  en: [refill, spare, parts, cord, doll dress, doll clothes, kitchen towel, add-on, booster, flight control, teaching material, score pad, dice pack, stow go]
dull:
  en: [storage, holder, organizer, rack, cover, case, mount, stand, container, dispenser, accessory, tapestry, rug, comforter, bedding, table, stool, mask, whisk, scoop, spoon, turner, lunchbox, lunch box, hamper, life jacket, dipper, funnel, clip, magnet, sign]
  es: [soporte, funda, organizador]
  categories: [furniture, costumes]
  unless: [sleep mask, sheet mask, dive mask, cake stand, gift hamper, food hamper, picnic hamper]
accessory:
  en: [case, sleeve, cover, stand, holder, mount, bag, backpack, sticker, decal, skin, charger, cable, adapter, strap, band, protector, keychain, ornament, toy, pretend, accessory, cleaner, rack, hanger, pad, desk, replacement, miniature, poster, shirt]
  es: [funda, soporte, cargador, juguete, mochila, correa]
never a present:
  en: [replacement, disposable, sconce, expansion, amscan, beistle, rhode island novelty, cake topper, cupcake topper, bulk, wholesale, oem, invitations, surgery, incontinence, diaper, flea, acne, anti aging, wrinkle, weight loss, hair loss, fungus, birthday candle, memorial, sympathy, skin compatible, watch band, hard plastic, curriculum, workbook, manipulatives, classroom, bulletin board]
  anywhere: [system sold separately, reader sold separately, leapstart, leapreader, innotab, hardwired, drywall compound]
  es: [repuesto, recambio, desechable, descartable, antipulgas, pañales, sanitario, antiarrugas]
particular:
  unless: [christmas gift, christmas present, christmas stocking, for christmas, secret santa, easter gift, wedding gift]
  en: [halloween, patriotic, beginner guitar, ice tea, iced tea, christmas, santa, easter, gothic, skull, minions, despicable me, simpsons, trolls, paw patrol, shopkins, hello kitty, my little pony, fortnite, mortal kombat, power rangers, ninja turtles, rick and morty, greys anatomy, zombie, poop, keto, sugar free, multipack, trucker, ipad, lightning, wedding]
team:
  en: [nfl, nba, nhl, mlb, ncaa, mls]
vague:  # words of an interest that as often mean nothing of the kind
  en: [travel, nature, forest, history, movie, beach, comic, collectible, sweet, rocket, experiment, gourmet, antique, programming, sailor, field guide]
present:
  en: [gift, gift set, handmade, personalized, personalised, deluxe]
  categories: [gift, regalos]
  es: [regalo, artesanal, personalizado]
