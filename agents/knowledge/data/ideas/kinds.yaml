- id: face-print-socks
  name: {en: Socks printed with your face, es: Calcetines estampados con tu cara}
  about:
    en: "Your face, or the dog's, repeated from toe to cuff."
    es: "Tu cara, o la del perro, repetida de la punta al tobillo."
  search: {en: custom face socks, es: calcetines personalizados con cara}
  ages: [8, 99]
  price: [14, 26]
  involves: [novelty, clothing]
  icon: laugh
  role: wear
  kinds: [funny, personal]

- id: tortilla-blanket
  name: {en: Giant tortilla blanket, es: Manta de tortilla gigante}
  about:
    en: "Round, soft and made for rolling up like a burrito."
    es: "Redonda, suave y hecha para enrollarse como un burrito."
  search: {en: giant tortilla blanket, es: manta de tortilla gigante}
  ages: [5, 99]
  price: [16, 28]
  involves: [novelty]
  icon: circle
  role: comfort
  kinds: [funny, cosy, quirky]

- id: desk-tube-dancer
  name: {en: Desktop waving tube dancer, es: Muñeco bailarín hinchable de escritorio}
  about:
    en: "The car-lot flailer, shrunk to fit beside a keyboard."
    es: "El muñeco de los concesionarios, reducido para caber junto al teclado."
  search: {en: mini wacky waving inflatable tube guy, es: mini muñeco hinchable bailarín escritorio}
  ages: [8, 99]
  price: [9, 16]
  involves: [novelty]
  icon: party-popper
  role: display
  appeal: dull
  kinds: [funny, quirky]
  needs: [sight]

- id: custom-bobblehead
  name: {en: Bobblehead of them, es: Muñeco cabezón con su cara}
  about:
    en: Sculpted from a photo and forever in agreement.
    es: Modelado a partir de una foto y siempre de acuerdo con todo.
  search: {en: custom bobblehead, es: muñeco cabezón personalizado}
  ages: [16, 99]
  price: [60, 110]
  involves: [novelty]
  icon: smile
  role: keepsake
  kinds: [funny, personal]
  needs: [sight]

- id: comedy-wildlife-book
  name: {en: Book of comic wildlife photos, es: Libro de fotos cómicas de animales}
  about:
    en: Real wild animals caught at their least dignified.
    es: "Animales salvajes de verdad, pillados en su momento menos digno."
  search: {en: Comedy Wildlife Photography Awards book, es: libro Comedy Wildlife Photography}
  ages: [6, 99]
  price: [11, 20]
  involves: [books]
  icon: squirrel
  role: read
  kinds: [funny]
  needs: [sight]

- id: custom-caricature
  name: {en: Caricature from a photo, es: Caricatura a partir de una foto}
  about:
    en: An artist draws them with all their favorite things.
    es: Un artista hace su retrato con todas sus cosas favoritas.
  search: {en: caricature from a photo, es: caricatura a partir de una foto}
  ages: [8, 99]
  price: [25, 60]
  icon: pencil
  role: keepsake
  kinds: [funny, personal]
  needs: [sight]

- id: nessie-ladle
  name: {en: Loch Ness monster ladle, es: Cucharón del monstruo del lago Ness}
  about:
    en: Stands on four feet and peers out of the soup.
    es: Se sostiene sobre cuatro patas y asoma por la sopa.
  search: {en: loch ness monster ladle, es: cucharón del monstruo del lago ness}
  ages: [16, 99]
  price: [13, 20]
  involves: [kitchen, novelty]
  icon: soup
  role: gear
  kinds: [funny, quirky]

- id: otamatone
  name: {en: Otamatone, es: Otamatone}
  about:
    en: A note-shaped instrument that wails when you squeeze its cheeks.
    es: Un instrumento con forma de nota que gime al apretarle los mofletes.
  search: {en: otamatone, es: otamatone}
  ages: [7, 99]
  price: [28, 45]
  involves: [novelty, noise, electronics]
  icon: music
  role: play
  appeal: delight
  kinds: [funny, quirky]
  needs: [hearing, hands]

- id: moving-sand-picture
  name: {en: Moving sand picture, es: Cuadro de arena en movimiento}
  about:
    en: Turn it over and a new landscape falls into place.
    es: Al darle la vuelta va cayendo un paisaje nuevo.
  search: {en: moving sand picture, es: cuadro de arena en movimiento}
  ages: [8, 99]
  price: [18, 36]
  involves: [decor]
  icon: mountain
  role: display
  kinds: [quirky]
  needs: [sight]

- id: levitating-bulb-lamp
  name: {en: Levitating bulb lamp, es: Lámpara de bombilla flotante}
  about:
    en: Magnets hold a lit bulb in midair.
    es: Unos imanes sostienen en el aire una bombilla encendida.
  search: {en: levitating bulb lamp, es: lámpara de bombilla flotante}
  ages: [12, 99]
  price: [55, 100]
  involves: [decor, electronics]
  icon: lightbulb
  role: display
  appeal: delight
  kinds: [quirky, geeky]
  needs: [sight]

- id: alpaca-walk
  name: {en: A walk with an alpaca, es: Un paseo con una alpaca}
  about:
    en: "An hour on a farm, at whatever pace the alpaca decides."
    es: "Una hora en una granja, al paso que decida la alpaca."
  search: {en: walk with an alpaca, es: paseo con una alpaca}
  ages: [8, 99]
  price: [30, 65]
  involves: [outings]
  form: experience
  icon: footprints
  role: outing
  appeal: delight
  kinds: [quirky, experience]
  needs: [mobility]

- id: hand-carved-spoon
  name: {en: Hand-carved wooden spoon, es: Cuchara de madera tallada a mano}
  about:
    en: "Cut from one piece, with the knife marks left in."
    es: De una sola pieza y con las marcas de la talla a la vista.
  search: {en: hand-carved wooden spoon, es: cuchara de madera tallada a mano}
  ages: [16, 99]
  price: [18, 36]
  involves: [kitchen]
  icon: utensils
  role: upgrade
  kinds: [handmade]

- id: handwoven-scarf
  name: {en: Handwoven cotton scarf, es: Bufanda de algodón tejida a mano}
  about:
    en: "Made on a loom by one weaver, so no two match."
    es: "Hecha en telar por una sola persona, sin dos iguales."
  search: {en: handwoven cotton scarf, es: bufanda de algodón tejida a mano}
  ages: [16, 99]
  price: [32, 70]
  involves: [clothing]
  icon: ribbon
  role: wear
  kinds: [handmade]

- id: small-batch-soaps
  name: {en: Handmade soap bars, es: Jabones artesanos}
  about:
    en: "Poured and cut by hand, and wrapped in paper."
    es: "Vertidos y cortados a mano, y envueltos en papel."
  search: {en: handmade soap bars, es: jabones artesanos}
  ages: [16, 99]
  price: [14, 26]
  involves: [scent, cosmetics]
  icon: bath
  role: treat
  kinds: [handmade, consumable, eco]

- id: hand-blown-tumbler
  name: {en: Hand-blown glass tumbler, es: Vaso de vidrio soplado}
  about:
    en: A swirl of color for their everyday glass of water.
    es: Un remolino de color para el vaso de agua de cada día.
  search: {en: hand-blown glass tumbler, es: vaso de vidrio soplado}
  ages: [16, 99]
  price: [22, 45]
  involves: [kitchen]
  icon: glass-water
  role: upgrade
  kinds: [handmade]

- id: hand-bound-notebook
  name: {en: Hand-bound notebook, es: Cuaderno encuadernado a mano}
  about:
    en: Sewn pages inside a marbled paper cover.
    es: Páginas cosidas y cubierta de papel marmoleado.
  search: {en: hand-bound notebook, es: cuaderno encuadernado a mano}
  ages: [12, 99]
  price: [20, 42]
  icon: notebook
  role: upgrade
  kinds: [handmade]
  needs: [sight]

- id: kantha-quilt-throw
  name: {en: Hand-stitched kantha throw, es: Colcha kantha cosida a mano}
  about:
    en: Layers of reused sari cotton joined by rows of running stitch.
    es: "Capas de saris de algodón reutilizados, unidas puntada a puntada."
  search: {en: hand-stitched kantha throw, es: colcha kantha cosida a mano}
  ages: [16, 99]
  price: [45, 100]
  involves: [decor]
  icon: layers
  role: comfort
  appeal: delight
  kinds: [handmade, eco, cosy]

- id: fair-trade-basket
  name: {en: Fair-trade woven basket, es: Cesta tejida de comercio justo}
  about:
    en: Woven by hand in a cooperative that shares in the sale.
    es: Tejida a mano en una cooperativa que participa de la venta.
  search: {en: fair-trade woven basket, es: cesta tejida de comercio justo}
  ages: [16, 99]
  price: [26, 58]
  involves: [decor]
  icon: shopping-basket
  role: display
  kinds: [handmade, charity, eco]

- id: fair-trade-chocolate-bars
  name: {en: Fair-trade chocolate bars, es: Tabletas de chocolate de comercio justo}
  about:
    en: Made from cocoa bought with a premium for its growers.
    es: Con cacao comprado con una prima para quienes lo cultivan.
  search: {en: fair-trade chocolate bars, es: tabletas de chocolate de comercio justo}
  ages: [5, 99]
  price: [14, 28]
  involves: [food, sweets, dairy]
  icon: candy
  role: treat
  kinds: [charity, consumable, eco]

- id: food-bank-meals
  name: {en: Meals donated in their name, es: Comidas donadas en su nombre}
  about:
    en: A food bank gets the money and they get a card saying so.
    es: Un banco de alimentos recibe el dinero y le llega una tarjeta que lo cuenta.
  search: {en: food bank donation in honor gift card, es: donativo regalo banco de alimentos}
  ages: [8, 99]
  price: [10, 50]
  form: digital
  icon: hand-heart
  role: cause
  kinds: [charity, digital]

- id: microloan-credit
  name: {en: A microloan for them to place, es: Un microcrédito para que elija destino}
  about:
    en: They choose a borrower and can lend again if it is repaid.
    es: "Elige a quién prestar y, si se devuelve, puede prestarlo otra vez."
  search: {en: Kiva gift card, es: tarjeta regalo microcrédito Kiva}
  ages: [16, 99]
  price: [25, 50]
  form: digital
  icon: hand-coins
  role: cause
  appeal: delight
  kinds: [charity, digital]

- id: charity-goat-gift
  name: {en: A goat given in their name, es: Una cabra donada en su nombre}
  about:
    en: A symbolic gift that funds a charity's work with farming families.
    es: Un regalo simbólico que financia el trabajo de una ONG con familias campesinas.
  search: {en: charity gift goat donation, es: regalo solidario cabra ONG}
  ages: [6, 99]
  price: [40, 120]
  form: digital
  icon: hand-heart
  role: cause
  kinds: [charity, digital, quirky]

- id: school-supplies-donation
  name: {en: School supplies given in their name, es: Material escolar donado en su nombre}
  about:
    en: "Supports a classroom, with a card to hand over."
    es: "Apoya a un aula, con una tarjeta para entregar."
  search: {en: charity gift school supplies, es: regalo solidario material escolar}
  ages: [6, 99]
  price: [15, 50]
  form: digital
  icon: school
  role: cause
  kinds: [charity, digital]

- id: clean-water-donation
  name: {en: Clean water funded in their name, es: Agua potable financiada en su nombre}
  about:
    en: "Goes toward a charity's wells, pumps and filters."
    es: "Contribuye a los pozos, bombas y filtros de una ONG."
  search: {en: charity gift clean water, es: regalo solidario agua potable}
  ages: [8, 99]
  price: [20, 80]
  form: digital
  icon: droplets
  role: cause
  kinds: [charity, digital]

- id: guide-dog-sponsorship
  name: {en: Sponsor a guide dog puppy, es: Apadrinar un cachorro de perro guía}
  about:
    en: "Helps pay for a puppy's training, with news as it grows."
    es: "Ayuda a pagar su adiestramiento, con noticias según crece."
  search: {en: sponsor a guide dog puppy, es: apadrinar un cachorro de perro guía}
  ages: [6, 99]
  price: [25, 75]
  form: digital
  icon: dog
  role: cause
  appeal: delight
  kinds: [charity, digital]

- id: pick-a-cause-card
  name: {en: Gift card for a cause they choose, es: Tarjeta para la causa que elija}
  about:
    en: You give the amount and they decide who gets it.
    es: Tú pones la cantidad y decide quién la recibe.
  search: {en: charity choice gift card, es: tarjeta regalo solidaria donación}
  ages: [12, 99]
  price: [15, 100]
  involves: [vouchers]
  form: digital
  icon: heart-handshake
  role: cause
  kinds: [charity, digital]

- id: give-a-pair-socks
  name: {en: Socks that donate a second pair, es: Calcetines que donan otro par}
  about:
    en: From a maker that gives a pair away for each one sold.
    es: De una marca que dona un par por cada par vendido.
  search: {en: buy one give one socks, es: calcetines solidarios}
  ages: [10, 99]
  price: [14, 28]
  involves: [clothing]
  icon: footprints
  role: wear
  appeal: dull
  kinds: [charity, cosy]

- id: reusable-silicone-bags
  name: {en: Reusable silicone food bags, es: Bolsas reutilizables de silicona}
  about:
    en: They go from freezer to dishwasher and back for years.
    es: "Van del congelador al lavavajillas, y vuelta, durante años."
  search: {en: reusable silicone food bags, es: bolsas reutilizables de silicona}
  ages: [16, 99]
  price: [16, 36]
  involves: [kitchen]
  icon: recycle
  role: gear
  appeal: dull
  kinds: [eco, practical]

- id: recycled-wool-blanket
  name: {en: Recycled wool blanket, es: Manta de lana reciclada}
  about:
    en: Woven from mill offcuts and reclaimed fibers.
    es: Tejida con recortes de fábrica y fibras recuperadas.
  search: {en: recycled wool blanket, es: manta de lana reciclada}
  ages: [16, 99]
  price: [50, 100]
  involves: [wool]
  icon: recycle
  role: comfort
  kinds: [eco, cosy]
