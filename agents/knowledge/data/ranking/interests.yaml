# Added to the library's `product_words`: the categories that confirm an interest, and the phrases
# in which its words mean something else. The fields are those of traits.yaml.
animals: {en: [animal, lion, tiger, monkey, zebra, penguin, koala], es: [animales], unless: [stuffed animal, animal crossing, plush animal, animal print]}
baking: {categories: [bakeware], unless: [baking soda]}
barbecue: {categories: [grills, outdoor cooking], unless: [front grill]}
beer: {unless: [root beer, ginger ale, beer bread]}
birdwatching: {categories: [birding]}
camping: {categories: [camping]}
cars: {unless: [diecast plane, diecast airplane]}
cats: {categories: [pet supplies cats], unless: [cat eye, cat 6, cat 5, cat construction, pete the cat, hello kitty, cat in the hat]}
cheese: {unless: [mac and cheese, cheese cloth, cream cheese]}
chocolate: {unless: [cocoa butter, chocolate brown, chocolate lab, cocoa lotion]}
cocktails: {unless: [cocktail dress, cocktail ring, cocktail napkin, gin rummy, cocktail table]}
coffee: {categories: [coffee makers, espresso machines], unless: [coffee table, coffee brown, coffee color, espresso finish, coffee mug, coffee cup, coffee scrub]}
cooking: {en: [frying pan, kitchen knife, saute pan, wok], categories: [cookware, cutlery knife]}
crafts: {en: [craft set, bead set, loom]}
cycling: {categories: [cycling], unless: [bicycle playing cards, dirt bike, bike shorts]}
diy: {categories: [hand tools]}
dogs: {categories: [pet supplies dogs], unless: [hot dog, dog man, dog tag necklace, corn dog]}
dolls: {categories: [dolls]}
drawing: {en: [how to draw, sketch]}
fishing: {unless: [fishing hat]}
faith: {categories: [christian books, religion]}
gaming: {categories: [video games], unless: [hasbro gaming, board gamer, gaming mat, gaming dice]}
gardening: {en: [garden kit, garden gloves, garden set], categories: [gardening], unless: [drywall trowel, corner trowel]}
golf: {unless: [disc golf, golf cart, volkswagen golf, mini golf]}
horses: {unless: [my little pony, pony beads, sea horse, dark horse, pony tail, crazy horse]}
hunting: {unless: [treasure hunting, ghost hunting]}
jewelry: {categories: [necklaces, bracelets, earrings], unless: [jewelry making, jewelry cleaner]}
makeup: {categories: [makeup]}
movies: {unless: [lego movie, the movie, pop movies]}
music: {categories: [musical instruments]}
reading: {en: [novel], es: [novela], categories: [literature fiction], unless: [reading glasses]}
running: {unless: [table runner, rug runner, blade runner, running board, running water, maze runner, road runner]}
science: {unless: [science fiction]}
space: {en: [planets, space station, space explorer], unless: [rocket raccoon, team rocket, rocket league]}
swimming: {unless: [swimming pool filter]}
tea: {unless: [tea tree, tea light, tea towel, tea party, coffee tea]}
technology: {unless: [kitchen gadget]}
travel: {categories: [luggage], unless: [travel size, travel mug, travel case, time travel, travel game]}
wine: {unless: [wine red, champagne gold, whiskey decanter, liquor decanter]}
