# Visitors to sample shops, model-written and model-labelled from the product lists, before any
# card was seen. Each is [what they write, their budget, a pattern for the titles that would be apt].
# Without a pattern, nothing in particular is. `held_out` was never used for tuning.

jewellery:
  file: shopify/partners_jewelery.csv
  currency: USD
  tuning:
    - ["my mom's birthday, around $50", 50]
    - ["My brother likes sailing, up to $60", 60, anchor]
    - ["My friend is into astrology and crystals, under $50", 50, moon|gemstone|shakra|galaxy]
    - ["Earrings for my sister, $40", 40, earrings]
    - ["My wife loves birds. Up to $100", 100, bird|crane]
    - ["A coworker who loves golf and whisky, $30", 30]
    - ["My aunt does yoga and meditates every morning, $45", 45, shakra]
    - ["Something in silver for my girlfriend, no gold please, $80", 80, silver|crane|gemstone|angel|galaxy|triangle]
    - ["Un collar para mi madre, hasta 50 dólares", 50, necklace|choker]
    - ["My grandma is very religious and goes to church every day, $25", 25, angel]
    - ["My niece is 14, $20", 20]
    - ["She went on safari last year and still talks about it. $60", 60, elephant]
  held_out:
    - ["My daughter studies astronomy, she's 22. Up to $50", 50, galaxy|moon]
    - ["do you have a bangle? it's for my sister in law, 45 dollars max", 45, bangle]
    - ["My girlfriend adores everything Japanese, $90", 90, origami]
    - ["Her favourite colour is turquoise, up to $30", 30, boho earrings|dreamcatcher|gemstone]
    - ["Retirement gift for my boss, she plays tennis, $70", 70]
    - ["A bracelet for my husband, under $60", 60, anchor]

home and garden:
  file: shopify/partners_home_and_garden.csv
  currency: USD
  tuning:
    - ["My dad loves gardening, up to $50", 50, trowel|watering|pot]
    - ["Housewarming for a friend, about $30", 30, candle|pillow|pot]
    - ["My sister reads in bed every night, $70", 70, light|bedside]
    - ["A candle for my teacher, $20", 20, candle]
    - ["My son is 16 and plays video games all day, $80", 80, beanbag]
    - ["My mom has houseplants everywhere, $25", 25, pot]
    - ["A colleague who likes football, $25", 25]
    - ["My parents love eating outside in the summer, up to $120", 120, outdoor table]
    - ["Para mi abuela, le encantan las flores, hasta 45 dólares", 45, pot|watering|trowel]
    - ["Wedding present for two friends, $300", 300]
    - ["My girlfriend likes to be cozy on the couch, $40", 40, pillow|candle]
  held_out:
    - ["My neighbour grows tomatoes from seed, $15", 15, pot|trowel]
    - ["I need a lamp for my daughter's first apartment, $75", 75, light]
    - ["My wife collects vintage furniture, up to $300", 300, antique]
    - ["cushions for my gran, under $25", 25, pillow]
    - ["Secret santa, no idea what he likes, $20", 20]

bicycles:
  file: shopify/partners_bicycles.csv
  currency: USD
  tuning:
    - ["My wife rides to the farmers market every Saturday, up to $80", 80, basket|crate]
    - ["My brother commutes home in the dark, $60", 60, light|headlamp]
    - ["A helmet for my dad, up to $100", 100, helmet]
    - ["My friend's last bike was stolen, $70", 70, lock|kryptonite]
    - ["My boyfriend does all his own repairs, $30", 30, tool|wrench|spanner|patch]
    - ["A first bike for my son, he is 10, up to $400", 400, micro (echo|juliet|romeo)]
    - ["My mom likes cycling, $40", 40, bell|light|lamp|glove|multitool|pump|lock|hat|tee|hoodie|pullover|pak|mount]
    - ["My uncle loves craft beer and rides a cruiser, $50", 50, 6-pack]
    - ["My sister's hands get cold on winter rides, $25", 25, gloves]
    - ["A coworker who likes baking, $20", 20]
    - ["Un candado para mi hermano, hasta 40 dólares", 40, lock|kryptonite]
    - ["He listens to music on every ride, $60", 60, speaker]
  held_out:
    - ["My dad keeps getting flat tires, $30", 30, patch|pump|inflator|tube|lever|tire]
    - ["She navigates with her phone while riding, up to $65", 65, mount]
    - ["My husband complains that his seat is uncomfortable, $150", 150, saddle|brooks (b|cambium)|fizik ardea]
    - ["a bell for my niece's bike, she's 12, $15", 15, bell]
    - ["His phone battery always dies on long tours, $55", 55, power bank]
    - ["Birthday gift for my father in law, about $100", 100]

wellness:
  file: shopify/wellness_shop_products_export.csv
  currency: AED
  tuning:
    - ["My mom loves skincare, up to 200 AED", 200, cream|cleans|lotion|sunscreen|soap]
    - ["My brother lifts weights at the gym, 250 AED", 250, protein]
    - ["A coworker who can't live without coffee, 170 AED", 170, coffee]
    - ["My sister is always at the beach, 150 AED", 150, sunscreen]
    - ["My friend has a sweet tooth and loves chocolate, 160 AED", 160, cocoa]
    - ["My dad likes fishing, 200 AED", 200]
    - ["Body lotion for my aunt, under 100 AED", 100, lotion]
    - ["My wife's birthday, around 300 AED", 300]
    - ["My husband wants to train at home, up to 3000 AED", 3000, ems]
    - ["Para mi hermana, le encanta el café, hasta 200 AED", 200, coffee]
  held_out:
    - ["My roommate never eats her vegetables, 120 AED", 120, veggie]
    - ["She wears a lot of makeup and hates taking it off, 130 AED", 130, cleans]
    - ["soap for my grandmother, 100 AED", 100, soap]
    - ["My cousin is a vegan runner, 180 AED", 180, protein]
    - ["A thank you for my neighbour, 100 AED", 100]

clothing:
  file: woocommerce/sample_products.csv
  currency: USD
  tuning:
    - ["A beanie for my brother, $25", 25, beanie]
    - ["I want a cap for my dad, up to $30", 30, ^cap]
    - ["A belt for my husband, $70", 70, belt]
    - ["Sunglasses for my sister, up to $100", 100, sunglasses]
    - ["My friend loves music, $20", 20, album|single]
    - ["My son is 17 and always cold, $50", 50, hoodie|beanie]
    - ["My mom likes gardening, $40", 40]
    - ["A coworker who builds WordPress sites, $15", 15, pennant]
    - ["Una camiseta para mi primo, hasta 20 dólares", 20, t-shirt|polo|tee]
    - ["My girlfriend spends all summer at the beach, $95", 95, sunglasses|^cap]
    - ["Birthday present for my uncle, about $50", 50]
  held_out:
    - ["got any hoodies? for my nephew, he's 19, $50", 50, hoodie]
    - ["A warm hat for my grandpa, $25", 25, beanie]
    - ["My dad plays golf every weekend, $30", 30, polo|^cap]
    - ["Gafas de sol para mi novia, 100 dólares", 100, sunglasses]
    - ["My sister is into pottery, $25", 25]

pets:
  file: merchant/pet_shop_ars.tsv
  tuning:
    - ["Para mi hermana, que tiene un gato, hasta 20000 pesos", 20000, gat|rascador|rata|sisal]
    - ["Un juguete para el perro de mi amigo, hasta 8000 pesos", 8000, juguete|pelota|chifle|hues|mordillo|soga]
    - ["Una cama para el perrito de mi mamá, 25000 pesos", 25000, cama|mois|colch|almohad|cucha|nido]
    - ["El gato de mi novia araña todos los muebles, hasta 25000 pesos", 25000, rasc|rasac]
    - ["Mi vecina pasea a su perro todos los días, 15000 pesos", 15000, correa|pechera|collar|conjunto|tira|port.til|bolsa|cadena]
    - ["La perra de mi tía pasa mucho frío en invierno, 12000 pesos", 12000, polar|campera|buzo|polera|entero|abrigo|manta|chaleco]
    - ["Un comedero para mi sobrino, hasta 10000 pesos", 10000, comedero|cazuela|comelento|taz.n]
    - ["Cumpleaños de mi papá, le gusta el ajedrez, 10000 pesos", 10000]
    - ["My friend just adopted a kitten, up to 15000 ARS", 15000, gat|rascador|rata|sisal]
    - ["A ball for my brother's dog, 6000 ARS", 6000, pelota]
  held_out:
    - ["Un collar para la perra de mi jefa, 9000 pesos", 9000, collar]
    - ["El perro de mi hermano come demasiado rápido, hasta 12000 pesos", 12000, lento]
    - ["Mi amigo es fanático del fútbol y tiene un caniche, 7000 pesos", 7000, f.tbol|fudbool|argentin|selecci]
    - ["Algo para bañar al cachorro de mi prima, 15000 pesos", 15000, shampoo|jab.n|cepillo|toalla|ba.o]
    - ["Un detalle para una compañera de trabajo, 5000 pesos", 5000]

art:
  file: merchant/art_shop_php.xml
  tuning:
    - ["My sister just had a baby, up to 12000 PHP", 12000, mother]
    - ["My dad grew up by the river in Manila, 10000 PHP", 10000, pasig]
    - ["A painting for my wife, 16000 PHP", 16000, .]
    - ["My mom's birthday, about 10000 PHP", 10000, mother]
    - ["My boss likes golf, 10000 PHP", 10000]
    - ["My daughter is 20 and loves fairy tales, 10000 PHP", 10000, goodnight]
    - ["Housewarming for friends, 20000 PHP", 20000]
    - ["My brother climbs mountains, 9800 PHP", 9800, top of]
    - ["Para mi madre, le gusta el arte, hasta 15500 PHP", 15500, .]
    - ["A coworker, 1000 PHP", 1000]

mixed feed:
  file: merchant/google_example_rss.xml
  tuning:
    - ["My sister loves cycling, $40", 40, jersey]
    - ["My niece is 16 and loves fantasy shows, $35", 35, merlin]
    - ["My mom is into skincare, $120", 120, dior]
    - ["Jeans for my wife, $50", 50, jeans]
    - ["My aunt's birthday, about $100", 100]
    - ["My friend likes knitting, $40", 40]
    - ["My dad reads about King Arthur, $20", 20, merlin]
    - ["A DVD for my grandma, up to $35", 35, merlin]
    - ["Para mi novia, le gusta la moda, 60 dólares", 60, jeans]
    - ["My brother likes cooking, $100", 100]

courses:
  file: woocommerce/registrations_pt_br.txt
  currency: BRL
  tuning:
    - ["My mom's birthday, up to 600 BRL", 600]
    - ["My brother likes surfing, 800 BRL", 800]
    - ["A registration for my friend, 500 BRL", 500, registration]
    - ["My boss is retiring, about 700 BRL", 700]
    - ["My wife loves to learn new things, 1000 BRL", 1000]
    - ["Para mi padre, hasta 550 BRL", 550]
    - ["My sister, 25, likes dancing, 750 BRL", 750]
    - ["No idea what he likes, 900 BRL", 900]
    - ["A coworker, 100 BRL", 100]
    - ["The mixed date one for my cousin, 520 BRL", 520, mixed]

department store:
  file: catalogue/products.csv.gz
  tuning:
    - ["My niece is 6 and loves unicorns, $25", 25, unicorn]
    - ["My dad loves coffee, up to $50", 50, coffee|espresso|french press|mug]
    - ["A jigsaw puzzle for my grandma, $25", 25, puzzle]
    - ["My son is 8 and obsessed with dinosaurs, $30", 30, dino|rex|jurassic|saur|raptor]
    - ["My mom bakes every weekend, $40", 40, bak|cake|cookie|muffin|pastry|rolling pin|mix]
    - ["My coworker likes falconry, $30", 30]
    - ["A kite for my nephew, he's 9, $25", 25, kite]
    - ["My wife's birthday, around $60", 60]
    - ["Mi hija tiene 5 años y le encantan los caballos, 30 dólares", 30, horse|pony|breyer]
    - ["My brother hosts board game nights, $45", 45, game]
  held_out:
    - ["My grandson is 4 and loves trains, $35", 35, train|thomas|railway|locomotive]
    - ["A tea kettle for my aunt, $50", 50, kettle]
    - ["My daughter is 10 and wants to be a scientist, $40", 40, scien|microscope|chemistry|lab\b|experiment|stem]
    - ["My husband grills all summer, $40", 40, grill|bbq|barbecue|thermometer|meat]
    - ["A thank you for our neighbour, $20", 20]
