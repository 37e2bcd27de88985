# Added to the library's `product_words`: more of an interest's things, the categories that confirm
# it, and the phrases in which its words mean something else. The fields are those of traits.yaml;
# `shelves` are a small shop's categories, which count only whole: "Garden", not "Home & Garden".
animals: {en: [animal, lion, tiger, monkey, zebra, penguin, koala], es: [animales], unless: [stuffed animal, animal crossing, plush animal, animal print]}
art: {en: [original painting, oil on canvas, giclee, lithograph], shelves: [art, artwork, fine art, prints, paintings, arte]}
baking: {en: [proofing basket, bread lame, bundt, loaf pan, muffin pan, mixing bowl, pie dish, pastry, dough whisk], categories: [bakeware], unless: [baking soda]}
barbecue: {en: [smoker box, wood chips, spice rub], categories: [grills, outdoor cooking], unless: [front grill, smores skewers]}
baseball: {unless: [baseball cap, baseball hat]}
beach: {unless: [beach boys]}
beekeeping: {en: [bee hotel, bee lover, hive, apiary, bee suit], unless: [honeycomb stick, honeycomb pattern, honeycomb ball, hive board game]}
beer: {en: [stein], unless: [root beer, ginger ale, beer bread]}
birdwatching: {en: [bird, nest box, birdsong], categories: [birding], unless: [angry birds, big bird, early bird, bird scooter, larry bird, birds of prey]}
board games: {en: [tabletop game, ticket to ride, monopoly, codenames, wingspan], shelves: [games, juegos]}
camping: {en: [camp mug, camp chair, camp cookware, headlamp, fire steel], categories: [camping]}
candy: {unless: [candy land, candy box, candy dish, candy color, sweet dreams, sweet home]}
cars: {unless: [diecast plane, diecast airplane]}
cats: {categories: [pet supplies cats], unless: [cat eye, cat 6, cat 5, cat construction, pete the cat, hello kitty, cat in the hat]}
cheese: {unless: [mac and cheese, cheese cloth, cream cheese]}
chess: {unless: [movie inspired grandmaster, grandmaster flash]}
chocolate: {en: [truffles], unless: [cocoa butter, chocolate brown, chocolate lab, cocoa lotion, chocolate chip]}
classical music: {unless: [bach flower]}
cocktails: {en: [coupe glasses, highball, bar tool, bar spoon], unless: [cocktail dress, cocktail ring, cocktail napkin, gin rummy, cocktail table]}
coffee: {en: [burr grinder, whole bean, chemex, v60, dripper, gooseneck kettle, tamper, cappuccino, cezve], categories: [coffee makers, espresso machines], unless: [coffee table, coffee brown, coffee color, espresso finish, espresso stained, coffee mug, coffee cup, coffee scrub, barista hand cream]}
collecting: {unless: [collectible figure, collectible plush]}
comics: {unless: [comic images, dc comics]}
cooking: {en: [frying pan, kitchen knife, saute pan, wok, santoku, paring knife, knife sharpener, whetstone, chopping board, pepper mill, salt cellar, recipe, sous vide, tagine, paella pan], categories: [cookware, cutlery knife], shelves: [kitchen, cocina], unless: [spice girls, old spice, pumpkin spice]}
crafts: {en: [craft set, bead set, loom, macrame, candle making, soap making], shelves: [crafts, manualidades]}
cycling: {en: [saddle bag, u-lock], categories: [cycling], unless: [bicycle playing cards, kids on bikes, dirt bike, bike shorts]}
diy: {en: [tool set, tool kit, tool belt, hammer, pliers, work light], categories: [hand tools], shelves: [tools, herramientas], unless: [garden tool, gardening tool, bbq tool, grill tool, bar tool, pottery tool, bike tool, manicure tool]}
dogs: {en: [snuffle mat, chew toy, pet portrait, pup], categories: [pet supplies dogs], unless: [hot dog, dog man, dog tag necklace, corn dog, dog ears, downward dog, corgi diecast]}
dolls: {categories: [dolls]}
drawing: {en: [how to draw, sketch, charcoal pencil, pastels], shelves: [art supplies]}
faith: {categories: [christian books, religion], unless: [christian lacroix, christian dior]}
fashion: {en: [scarf, blouse, cardigan, leather belt, necktie, cufflinks, fedora], shelves: [clothing, apparel, fashion, mens clothing, womens clothing, ropa, moda]}
fishing: {en: [fly box, fly rod, trout, tackle], unless: [fishing hat]}
fitness: {en: [pull-up bar, ab roller, fitness tracker, exercise], unless: [activity gym, play gym, baby gym, pokemon gym]}
flowers: {en: [flower seeds, wildflower, peony, tulip]}
gaming: {categories: [video games], unless: [hasbro gaming, board gamer, gaming mat, gaming dice, arcade claw]}
gardening:
  en: [garden kit, garden gloves, garden set, garden apron, garden tote, garden journal, garden markers, plant markers, plant labels, pruning, pruner, snips, hori hori, dibber, weeder, kneeling pad, seed collection, seed kit, seed box, seed tin, vegetable seeds, flower seeds, herb seeds, herb growing, grow kit, grow your own, raised bed, greenhouse, plant pot, flower pot, seedling, weeding, allotment, bee hotel]
  es: [jardín, huerto, semillas, maceta]
  categories: [gardening]
  shelves: [garden, jardín, jardinería]
  unless: [drywall trowel, corner trowel, grow your own crystal]
golf: {unless: [disc golf, golf cart, volkswagen golf, mini golf]}
hiking: {en: [trail map, trail guide, walking poles, rucksack], categories: [hiking]}
home decor: {en: [art print, candle holder, wall mirror, bedside light, doormat], shelves: [decor, decoración]}
horses: {unless: [my little pony, pony beads, sea horse, dark horse, pony tail, crazy horse]}
houseplants: {en: [watering can, propagation, pothos, cactus, grow light, air plant], shelves: [plants, plantas]}
hunting: {unless: [treasure hunting, ghost hunting]}
insects: {unless: [buzzy beetle, volkswagen beetle, vw beetle]}
jewelry: {en: [choker, studs, pendant, signet ring, silver ring, gold ring], categories: [necklaces, bracelets, earrings], unless: [jewelry making, jewelry cleaner, jewelry kit, bracelet maker, bracelet kit, pendant light, pendant lamp]}
lego: {unless: [building block mini, e-building blocks, electronic building blocks, lego compatible]}
makeup: {categories: [makeup]}
meditation: {en: [eye pillow, gratitude journal]}
movies: {en: [film lover, film buff], unless: [lego movie, the movie, pop movies, ninjago movie]}
music: {en: [turntable, record player, vinyl record], categories: [musical instruments], shelves: [music, música]}
painting: {en: [watercolor, watercolour], shelves: [art supplies], unless: [watercolor print, watercolor map, vintage watercolor, watercolor floral]}
programming: {unless: [programming kit, programming card]}
reading: {en: [novel, library embosser, book stamp, book stand, book club, bookworm, book nook, book lamp, reading lamp], es: [novela], categories: [literature fiction], shelves: [books, libros], unless: [reading glasses]}
robots: {en: [robot], unless: [model transformer, robot vacuum]}
rugby: {unless: [springbok puzzles]}
running: {unless: [table runner, rug runner, blade runner, running board, running water, maze runner, road runner]}
science: {unless: [science fiction, werewolf experiment]}
self-care: {en: [eye pillow, bath soak, bath oil, body butter, body lotion, pamper, heat wrap, diffuser], shelves: [wellness, bath, bienestar]}
skincare: {en: [face oil, facial, eye cream, night cream, clay mask], categories: [skin care]}
sleep: {en: [eye mask, eye pillow, pyjamas]}
slime: {unless: [vortex slime]}
space: {en: [planets, space station, space explorer, constellation, galaxy projector, star projector, stargazing], unless: [rocket raccoon, team rocket, rocket league, animal planet]}
swimming: {unless: [swimming pool filter]}
tea: {en: [earl grey, darjeeling, sencha, tisane], unless: [tea tree, tea light, tea towel, tea party, coffee tea]}
technology: {shelves: [tech, gadgets, tecnología], unless: [kitchen gadget]}
travel: {en: [scratch-off map, travel journal, travel pillow, travel wallet, travel adapter, passport cover, luggage tag], categories: [luggage], unless: [travel size, travel mug, travel case, time travel, travel game, travel set]}
whisky: {en: [dram, scotch, chilling stones], unless: [scotch tape, scotch bonnet]}
wine: {unless: [wine red, champagne gold, whiskey decanter, liquor decanter]}
yoga: {en: [meditation cushion, savasana]}
