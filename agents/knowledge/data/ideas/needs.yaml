- id: vacuum-steel-mug-with-lid
  name: {en: Vacuum steel mug with lid, es: Taza térmica de acero con tapa}
  about:
    en: Still hot an hour after they put it down somewhere.
    es: Sigue caliente una hora después de dejarla por ahí.
  search: {en: vacuum steel mug with lid, es: taza térmica acero tapa}
  ages: [14, 99]
  price: [16, 28]
  involves: [mugs]
  icon: coffee
  role: fix
  kinds: [practical]

- id: quilted-teapot-cosy
  name: {en: Quilted teapot cosy, es: Cubretetera acolchado}
  about:
    en: Keeps the second cup as warm as the first.
    es: Mantiene la segunda taza tan caliente como la primera.
  search: {en: quilted teapot cosy, es: cubretetera acolchado}
  ages: [14, 99]
  price: [14, 24]
  involves: [kitchen]
  icon: coffee
  role: fix
  kinds: [practical, cosy]

- id: double-walled-steel-french-press
  name: {en: Double-walled steel French press, es: Prensa francesa térmica de acero}
  about:
    en: A whole pot stays hot through the morning's interruptions.
    es: La cafetera entera aguanta caliente las interrupciones de la mañana.
  search: {en: double-walled steel french press, es: prensa francesa térmica de acero}
  ages: [14, 99]
  price: [28, 44]
  involves: [kitchen]
  icon: coffee
  role: fix
  kinds: [practical]

- id: self-heating-mug
  name: {en: Self-heating mug, es: Taza autocalentable}
  about:
    en: Holds the temperature they choose down to the last sip.
    es: Conserva la temperatura elegida hasta el último sorbo.
  search: {en: self-heating mug, es: taza autocalentable}
  ages: [14, 99]
  price: [50, 90]
  involves: [electronics, mugs]
  icon: coffee
  role: fix
  appeal: delight
  kinds: [practical]

- id: carved-wooden-glasses-stand
  name: {en: Carved wooden glasses stand, es: Soporte de madera para gafas}
  about:
    en: A carved nose gives their glasses one place to live.
    es: Una nariz tallada da a sus gafas un sitio fijo.
  search: {en: carved wooden glasses stand, es: soporte de madera para gafas}
  ages: [14, 99]
  price: [12, 22]
  involves: [decor]
  icon: glasses
  role: fix
  kinds: [practical, quirky]

- id: magnetic-glasses-holder-pin
  name: {en: Magnetic glasses holder pin, es: Broche magnético para gafas}
  about:
    en: Hangs glasses from any shirt without making a hole.
    es: Sujeta las gafas a cualquier camisa sin agujerearla.
  search: {en: magnetic glasses holder pin, es: broche magnético para gafas}
  ages: [14, 99]
  price: [15, 28]
  icon: magnet
  role: fix
  appeal: delight
  kinds: [practical]

- id: leather-glasses-neck-pouch
  name: {en: Leather glasses neck pouch, es: Funda de cuero colgante para gafas}
  about:
    en: Carries their glasses from room to room with them.
    es: Lleva las gafas consigo de una habitación a otra.
  search: {en: leather glasses neck pouch, es: funda cuero colgante gafas}
  ages: [14, 99]
  price: [26, 40]
  involves: [leather]
  icon: glasses
  role: fix
  kinds: [practical]

- id: bluetooth-tracker-for-glasses
  name: {en: Bluetooth tracker for glasses, es: Localizador Bluetooth para gafas}
  about:
    en: A tiny tag on the arm beeps from under the newspaper.
    es: Una pieza diminuta en la patilla pita bajo el periódico.
  search: {en: bluetooth tracker for glasses, es: localizador bluetooth para gafas}
  ages: [14, 99]
  price: [40, 60]
  involves: [electronics]
  icon: bluetooth
  role: fix
  appeal: delight
  kinds: [practical]
  needs: [hearing]

- id: carbon-eyeglass-cleaner
  name: {en: Carbon eyeglass cleaner, es: Limpiador de gafas de carbono}
  about:
    en: Lifts fingerprints in a few strokes with no spray.
    es: Quita las huellas en unas pasadas y sin líquido.
  search: {en: carbon eyeglass cleaner, es: limpiador de gafas de carbono}
  ages: [14, 99]
  price: [12, 20]
  icon: glasses
  role: fix
  kinds: [practical]

- id: fine-art-microfiber-lens-cloths
  name: {en: Fine-art microfiber lens cloths, es: Gamuzas de gafas con obras de arte}
  about:
    en: "One painting for each pocket, bag and car."
    es: "Un cuadro para cada bolsillo, bolso y guantera."
  search: {en: fine-art microfiber lens cloths, es: gamuzas gafas obras arte}
  ages: [14, 99]
  price: [12, 20]
  icon: palette
  role: fix
  kinds: [practical]

- id: anti-fog-lens-care-kit
  name: {en: Anti-fog lens care kit, es: Kit antivaho para gafas}
  about:
    en: Keeps lenses clear over a hot pan or in from the cold.
    es: Evita el vaho sobre la olla o al entrar del frío.
  search: {en: anti-fog lens care kit, es: kit antivaho para gafas}
  ages: [14, 99]
  price: [20, 32]
  icon: glasses
  role: supply
  kinds: [consumable]

- id: ultrasonic-eyeglass-cleaner
  name: {en: Ultrasonic eyeglass cleaner, es: Limpiador ultrasónico de gafas}
  about:
    en: Three minutes clears even the hinges and nose pads.
    es: En tres minutos limpia hasta bisagras y plaquetas.
  search: {en: ultrasonic eyeglass cleaner, es: limpiador ultrasónico de gafas}
  ages: [14, 99]
  price: [38, 58]
  involves: [electronics]
  icon: sparkles
  role: fix
  appeal: delight
  kinds: [practical]

- id: ceramic-mosquito-coil-holder
  name: {en: Ceramic mosquito coil holder, es: Portaespirales de cerámica}
  about:
    en: Makes the evening coil look at home on the table.
    es: Hace que la espiral antimosquitos luzca en la mesa.
  search: {en: ceramic mosquito coil holder, es: portaespirales de cerámica}
  ages: [14, 99]
  price: [15, 28]
  involves: [scent]
  icon: bug
  role: fix
  kinds: [practical]

- id: tabletop-insect-fans
  name: {en: Tabletop insect fans, es: Ventiladores espantainsectos de mesa}
  about:
    en: Soft spinning blades guard an outdoor supper.
    es: Sus aspas blandas protegen la cena al aire libre.
  search: {en: tabletop insect fans, es: ventiladores espantainsectos de mesa}
  ages: [14, 99]
  price: [16, 26]
  involves: [electronics]
  icon: fan
  role: fix
  kinds: [practical]

- id: patio-mosquito-repeller
  name: {en: Patio mosquito repeller, es: Ahuyentador de mosquitos Thermacell}
  about:
    en: Clears the space round a chair with nothing on the skin.
    es: Despeja la zona de la silla sin untarse nada.
  search: {en: patio mosquito repeller, es: ahuyentador de mosquitos thermacell}
  ages: [14, 99]
  price: [26, 44]
  icon: bug-off
  role: fix
  appeal: delight
  kinds: [practical]

- id: cotton-mosquito-net-canopy
  name: {en: Cotton mosquito net canopy, es: Mosquitera de algodón para cama}
  about:
    en: Lets them sleep with the window open and no whining.
    es: Permite dormir con la ventana abierta y sin zumbidos.
  search: {en: cotton mosquito net canopy, es: mosquitera de algodón para cama}
  ages: [14, 99]
  price: [45, 75]
  involves: [decor]
  icon: bed
  role: fix
  kinds: [practical]

- id: squirrel-baffle-dome
  name: {en: Squirrel baffle dome, es: Cúpula antiardillas para comedero}
  about:
    en: A slippery dome tips raiders gently off the feeder.
    es: Una cúpula resbaladiza aparta a las ladronas.
  search: {en: squirrel baffle dome, es: cúpula antiardillas para comedero}
  ages: [14, 99]
  price: [16, 28]
  icon: squirrel
  role: fix
  kinds: [practical]
  needs: [space]

- id: squirrel-picnic-table-feeder
  name: {en: Squirrel picnic table feeder, es: Mesita comedero para ardillas}
  about:
    en: A peace offering that draws them away from the birds.
    es: Una oferta de paz que las aleja de los pájaros.
  search: {en: squirrel picnic table feeder, es: mesita comedero para ardillas}
  ages: [14, 99]
  price: [15, 26]
  icon: squirrel
  role: fix
  appeal: delight
  kinds: [funny, practical]
  needs: [space]

- id: caged-songbird-feeder
  name: {en: Caged songbird feeder, es: Comedero con jaula antiardillas}
  about:
    en: Small birds slip through bars that squirrels can't.
    es: Los pajaritos pasan por donde no cabe una ardilla.
  search: {en: caged songbird feeder, es: comedero con jaula antiardillas}
  ages: [14, 99]
  price: [26, 42]
  icon: bird
  role: fix
  kinds: [practical]
  needs: [space]

- id: weight-closing-squirrel-proof-feeder
  name: {en: Weight-closing squirrel-proof feeder, es: Comedero antiardillas de cierre por peso}
  about:
    en: The ports shut the moment a squirrel climbs on.
    es: Se cierra en cuanto se sube una ardilla.
  search: {en: weight-closing squirrel-proof feeder, es: comedero antiardillas cierre peso}
  ages: [14, 99]
  price: [45, 75]
  icon: bird
  role: fix
  appeal: delight
  kinds: [practical]
  needs: [space]

- id: copper-slug-rings
  name: {en: Copper slug rings, es: Aros de cobre antibabosas}
  about:
    en: Handsome collars for the plants they lose every year.
    es: Bonitos collares para las plantas que pierde cada año.
  search: {en: copper slug rings, es: aros de cobre antibabosas}
  ages: [14, 99]
  price: [18, 30]
  icon: snail
  role: fix
  appeal: delight
  kinds: [practical]
  needs: [space]

- id: garden-bell-cloches
  name: {en: Garden bell cloches, es: Campanas protectoras para plantas}
  about:
    en: Cover seedlings through their tender first weeks.
    es: Cubren los brotes en sus primeras semanas.
  search: {en: garden bell cloches, es: campanas protectoras para plantas}
  ages: [14, 99]
  price: [16, 28]
  icon: sprout
  role: fix
  kinds: [practical]
  needs: [space]

- id: fine-mesh-grow-tunnel
  name: {en: Fine mesh grow tunnel, es: Túnel de malla para huerto}
  about:
    en: Unfolds over a whole row of lettuces.
    es: Se despliega sobre una hilera entera de lechugas.
  search: {en: fine mesh grow tunnel, es: túnel de malla para huerto}
  ages: [14, 99]
  price: [26, 42]
  icon: sprout
  role: fix
  kinds: [practical]
  needs: [space]

- id: raised-salad-planter-on-legs
  name: {en: Raised salad planter on legs, es: Mesa de cultivo con patas}
  about:
    en: Lifts the leaves well above the night raids.
    es: Eleva las hojas lejos de los ataques nocturnos.
  search: {en: raised salad planter on legs, es: mesa de cultivo con patas}
  ages: [14, 99]
  price: [55, 90]
  icon: leaf
  role: fix
  kinds: [practical]
  needs: [space]

- id: self-watering-ceramic-pot
  name: {en: Self-watering ceramic pot, es: Maceta de cerámica con autorriego}
  about:
    en: The plant helps itself from a hidden reservoir.
    es: La planta bebe sola de un depósito oculto.
  search: {en: self-watering ceramic pot, es: maceta de cerámica con autorriego}
  ages: [14, 99]
  price: [16, 30]
  icon: sprout
  role: fix
  kinds: [practical]

- id: crocheted-potted-plant
  name: {en: Crocheted potted plant, es: Planta de ganchillo en maceta}
  about:
    en: A handmade plant that nobody could possibly kill.
    es: Una planta hecha a mano imposible de matar.
  search: {en: crocheted potted plant, es: planta de ganchillo en maceta}
  ages: [14, 99]
  price: [14, 26]
  involves: [decor]
  icon: flower
  role: display
  kinds: [funny, handmade]
  needs: [sight]

- id: potted-zz-plant
  name: {en: Potted ZZ plant, es: Zamioculca en maceta}
  about:
    en: Stays glossy on one drink a month.
    es: Sigue lustrosa con un riego al mes.
  search: {en: potted zz plant, es: zamioculca en maceta}
  ages: [14, 99]
  price: [26, 44]
  involves: [plants, decor]
  icon: leaf
  role: display
  needs: [sight]

- id: self-watering-herb-garden-with-light
  name: {en: Self-watering herb garden with light, es: Huerto de interior con autorriego y luz}
  about:
    en: Looks after its own light and water for weeks.
    es: Se ocupa de su luz y su agua durante semanas.
  search: {en: self-watering herb garden with light, es: huerto interior autorriego luz}
  ages: [14, 99]
  price: [50, 90]
  involves: [electronics, plants]
  icon: sprout
  role: fix
  appeal: delight
  kinds: [practical]

- id: rubber-pet-hair-broom
  name: {en: Rubber pet hair broom, es: Escoba de goma para pelos}
  about:
    en: Rakes up fur that the vacuum leaves in the rug.
    es: Saca de la alfombra el pelo que deja la aspiradora.
  search: {en: rubber pet hair broom, es: escoba de goma para pelos}
  ages: [14, 99]
  price: [14, 26]
  icon: paw-print
  role: fix
  kinds: [practical]

- id: pearwood-lint-brush
  name: {en: Pearwood lint brush, es: Cepillo de ropa de madera de peral}
  about:
    en: Gets a dark coat clean on the way out of the door.
    es: Deja limpio un abrigo oscuro justo antes de salir.
  search: {en: pearwood lint brush, es: cepillo ropa madera peral}
  ages: [14, 99]
  price: [18, 30]
  icon: brush
  role: fix
  kinds: [practical]

- id: washable-pet-sofa-throw
  name: {en: Washable pet sofa throw, es: Manta de sofá lavable para mascotas}
  about:
    en: "Whips off when guests arrive, leaving a clean seat."
    es: Se retira al llegar las visitas y el sofá queda limpio.
  search: {en: washable pet sofa throw, es: manta sofá lavable mascotas}
  ages: [14, 99]
  price: [28, 44]
  icon: sofa
  role: fix
  kinds: [practical]

- id: pet-grooming-vacuum
  name: {en: Pet grooming vacuum, es: Aspirador cepillo para mascotas}
  about:
    en: "Catches loose fur at the brush, before it lands."
    es: "Atrapa el pelo suelto al cepillar, antes de que caiga."
  search: {en: pet grooming vacuum, es: aspirador cepillo para mascotas}
  ages: [14, 99]
  price: [55, 90]
  involves: [electronics]
  icon: paw-print
  role: fix
  appeal: delight
  kinds: [practical]

- id: dog-paw-washer-cup
  name: {en: Dog paw washer cup, es: Limpiador de patas para perro}
  about:
    en: Soft bristles rinse each paw with a twist.
    es: Sus cerdas suaves lavan cada pata con un giro.
  search: {en: dog paw washer cup, es: limpiador de patas para perro}
  ages: [14, 99]
  price: [12, 22]
  icon: paw-print
  role: fix
  kinds: [practical]

- id: chenille-dog-drying-mitts
  name: {en: Chenille dog drying mitts, es: Manoplas de secado para perro}
  about:
    en: Soak up a wet dog faster than any old towel.
    es: Secan al perro antes que cualquier toalla vieja.
  search: {en: chenille dog drying mitts, es: manoplas de secado para perro}
  ages: [14, 99]
  price: [14, 26]
  icon: dog
  role: fix
  kinds: [practical]

- id: mud-trapping-dog-doormat
  name: {en: Mud-trapping dog doormat, es: Felpudo absorbente para perros}
  about:
    en: Deep pile takes the worst off as they trot in.
    es: Su pelo largo atrapa el barro según entra.
  search: {en: mud-trapping dog doormat, es: felpudo absorbente para perros}
  ages: [14, 99]
  price: [28, 44]
  icon: door-open
  role: fix
  kinds: [practical]

- id: portable-dog-shower
  name: {en: Portable dog shower, es: Ducha portátil para perros}
  about:
    en: Rinses legs and belly before they get in the car.
    es: Enjuaga patas y barriga antes de subir al auto.
  search: {en: portable dog shower, es: ducha portátil para perros}
  ages: [14, 99]
  price: [40, 65]
  icon: shower-head
  role: fix
  appeal: delight
  kinds: [practical]

- id: cat-scratcher-laptop
  name: {en: Cat scratcher laptop, es: Rascador con forma de portátil}
  about:
    en: A decoy computer for the colleague who sits on theirs.
    es: Una computadora señuelo para su colega felino.
  search: {en: cat scratcher laptop, es: rascador con forma de portátil}
  ages: [14, 99]
  price: [18, 32]
  icon: laptop
  role: play
  appeal: delight
  kinds: [funny]

- id: self-warming-cat-mat
  name: {en: Self-warming cat mat, es: Manta autocalentable para gato}
  about:
    en: A warm patch that competes with the laptop.
    es: Un rincón tibio que compite con el portátil.
  search: {en: self-warming cat mat, es: manta autocalentable para gato}
  ages: [14, 99]
  price: [14, 24]
  icon: cat
  role: fix
  kinds: [practical]

- id: acrylic-keyboard-bridge
  name: {en: Acrylic keyboard bridge, es: Puente acrílico protector de teclado}
  about:
    en: They type underneath while the cat lies on top.
    es: Teclea por debajo mientras el gato se tumba encima.
  search: {en: acrylic keyboard bridge, es: puente acrílico protector de teclado}
  ages: [14, 99]
  price: [26, 40]
  icon: keyboard
  role: fix
  kinds: [practical]

- id: clamp-on-desk-cat-bed
  name: {en: Clamp-on desk cat bed, es: Cama de gato para escritorio}
  about:
    en: Keeps the supervisor at elbow height and off the keys.
    es: Deja al supervisor junto al codo y lejos de las teclas.
  search: {en: clamp-on desk cat bed, es: cama de gato para escritorio}
  ages: [14, 99]
  price: [45, 75]
  icon: cat
  role: fix
  appeal: delight
  kinds: [practical]

- id: hunting-feeder-mice-for-cats
  name: {en: Hunting feeder mice for cats, es: Ratones dispensadores para gatos}
  about:
    en: "Hidden at bedtime, they make breakfast a quiet hunt."
    es: "Escondidos de noche, hacen del desayuno una cacería."
  search: {en: hunting feeder mice for cats, es: ratones dispensadores para gatos}
  ages: [14, 99]
  price: [15, 25]
  icon: rat
  role: fix
  appeal: delight
  kinds: [practical]

- id: timed-two-meal-pet-dish
  name: {en: Timed two-meal pet dish, es: Comedero con temporizador de dos tomas}
  about:
    en: The lid pops up at five so that they needn't.
    es: La tapa se abre a las cinco y nadie madruga.
  search: {en: timed two-meal pet dish, es: comedero temporizador dos tomas}
  ages: [14, 99]
  price: [18, 30]
  icon: timer
  role: fix
  kinds: [practical]

- id: cat-food-puzzle-tower
  name: {en: Cat food puzzle tower, es: Torre comedero interactivo para gato}
  about:
    en: Makes a handful of kibble last until morning.
    es: Hace que un puñado de comida dure hasta la mañana.
  search: {en: cat food puzzle tower, es: torre comedero interactivo para gato}
  ages: [14, 99]
  price: [24, 36]
  icon: cat
  role: fix
  kinds: [practical]

- id: programmable-pet-feeder
  name: {en: Programmable pet feeder, es: Comedero automático programable}
  about:
    en: The cat learns to pester the machine instead.
    es: El gato aprende a reclamarle a la máquina.
  search: {en: programmable pet feeder, es: comedero automático programable}
  ages: [14, 99]
  price: [45, 75]
  involves: [electronics]
  icon: alarm-clock
  role: fix
  appeal: delight
  kinds: [practical]

- id: side-sleeper-silicone-earplugs
  name: {en: Side-sleeper silicone earplugs, es: Tapones de silicona para dormir de lado}
  about:
    en: "Sit flush in the ear, so the pillow doesn't press."
    es: Quedan a ras del oído y la almohada no molesta.
  search: {en: side-sleeper silicone earplugs, es: tapones silicona dormir lado}
  ages: [14, 99]
  price: [18, 30]
  icon: ear
  role: fix
  kinds: [practical]

- id: under-pillow-speaker
  name: {en: Under-pillow speaker, es: Altavoz de almohada}
  about:
    en: Plays rain sounds that only they can hear.
    es: Reproduce lluvia que nadie más oye.
  search: {en: under-pillow speaker, es: altavoz de almohada}
  ages: [14, 99]
  price: [16, 30]
  involves: [electronics]
  icon: speaker
  role: fix
  appeal: delight
  kinds: [practical]
  needs: [hearing]

- id: ear-covering-silk-sleep-mask
  name: {en: Ear-covering silk sleep mask, es: Antifaz de seda que cubre las orejas}
  about:
    en: A padded wrap that muffles as well as darkens.
    es: Una banda acolchada que amortigua y oscurece.
  search: {en: ear-covering silk sleep mask, es: antifaz seda que cubre orejas}
  ages: [14, 99]
  price: [28, 48]
  icon: moon
  role: comfort

- id: low-profile-sleep-earbuds
  name: {en: Low-profile sleep earbuds, es: Auriculares planos para dormir}
  about:
    en: Tiny buds that mask the rumble all night.
    es: "Diminutos, tapan el ronquido toda la noche."
  search: {en: low-profile sleep earbuds, es: auriculares planos para dormir}
  ages: [14, 99]
  price: [45, 85]
  involves: [electronics]
  icon: headphones
  role: fix
  kinds: [practical]
  needs: [hearing]

- id: weighted-door-draft-stopper
  name: {en: Weighted door draft stopper, es: Burlete de tela con peso}
  about:
    en: Blocks the gap where hallway noise gets in.
    es: Tapa la rendija por donde entra el ruido del pasillo.
  search: {en: weighted door draft stopper, es: burlete de tela con peso}
  ages: [14, 99]
  price: [16, 28]
  icon: door-closed
  role: fix
  kinds: [practical]

- id: pocket-brown-noise-machine
  name: {en: Pocket brown noise machine, es: Máquina de ruido marrón portátil}
  about:
    en: A low hush that blurs voices through the wall.
    es: Un rumor grave que difumina las voces tras la pared.
  search: {en: pocket brown noise machine, es: máquina de ruido marrón portátil}
  ages: [14, 99]
  price: [18, 30]
  involves: [electronics]
  icon: audio-waveform
  role: fix
  kinds: [practical]
  needs: [hearing]

- id: adjustable-noise-reducing-earplugs
  name: {en: Adjustable noise-reducing earplugs, es: Tapones con reducción de ruido ajustable}
  about:
    en: They turn the house down with a flick.
    es: Baja el volumen de la casa con un gesto.
  search: {en: adjustable noise-reducing earplugs, es: tapones reducción ruido ajustable}
  ages: [14, 99]
  price: [30, 55]
  icon: ear
  role: fix
  appeal: delight
  kinds: [practical]

- id: heavy-sound-dampening-curtains
  name: {en: Heavy sound-dampening curtains, es: Cortinas gruesas acústicas}
  about:
    en: Thick layers take the edge off the street.
    es: Sus capas gruesas suavizan el ruido de la calle.
  search: {en: heavy sound-dampening curtains, es: cortinas gruesas acústicas}
  ages: [14, 99]
  price: [45, 80]
  involves: [decor]
  icon: blinds
  role: fix
  kinds: [practical]

- id: twin-bell-alarm-clock
  name: {en: Twin-bell alarm clock, es: Despertador de doble campana}
  about:
    en: "Real hammers on real bells, and no snooze button."
    es: Campanas de verdad y ningún botón para posponer.
  search: {en: twin-bell alarm clock, es: despertador de doble campana}
  ages: [8, 99]
  price: [14, 24]
  involves: [noise]
  icon: alarm-clock
  role: fix
  kinds: [practical]
  needs: [hearing]

- id: target-shooting-alarm-clock
  name: {en: Target-shooting alarm clock, es: Despertador con diana}
  about:
    en: It stops only when they hit the bullseye.
    es: Solo se calla cuando da en el blanco.
  search: {en: target-shooting alarm clock, es: despertador con diana}
  ages: [8, 35]
  price: [18, 30]
  involves: [electronics]
  icon: target
  role: fix
  kinds: [funny, practical]
  needs: [sight]

- id: runaway-alarm-clock-on-wheels
  name: {en: Runaway alarm clock on wheels, es: Despertador con ruedas}
  about:
    en: Leaps off the nightstand and has to be chased.
    es: Salta de la mesita y hay que perseguirlo.
  search: {en: runaway alarm clock on wheels, es: despertador con ruedas}
  ages: [8, 45]
  price: [28, 44]
  involves: [electronics, noise]
  icon: alarm-clock
  role: fix
  appeal: delight
  kinds: [funny, practical]
  needs: [mobility]

- id: step-on-rug-alarm-clock
  name: {en: Step-on rug alarm clock, es: Alfombra despertador}
  about:
    en: Rings until both feet are on the floor.
    es: Suena hasta que pone los dos pies en el suelo.
  search: {en: step-on rug alarm clock, es: alfombra despertador}
  ages: [10, 60]
  price: [40, 65]
  involves: [electronics]
  icon: footprints
  role: fix
  appeal: delight
  kinds: [practical]
  needs: [mobility]

- id: under-bed-motion-light
  name: {en: Under-bed motion light, es: Luz con sensor para debajo de la cama}
  about:
    en: A low glow comes on as their feet touch the floor.
    es: Una luz tenue se enciende al pisar el suelo.
  search: {en: under-bed motion light, es: luz sensor debajo cama}
  ages: [14, 99]
  price: [16, 28]
  involves: [electronics]
  icon: lamp
  role: fix
  appeal: delight
  kinds: [practical]
  needs: [sight]

- id: motion-sensing-wardrobe-lights
  name: {en: Motion-sensing wardrobe lights, es: Luces de armario con sensor}
  about:
    en: They find matching clothes with the big light off.
    es: Encuentra la ropa sin encender la luz grande.
  search: {en: motion-sensing wardrobe lights, es: luces de armario con sensor}
  ages: [14, 99]
  price: [16, 28]
  involves: [electronics]
  icon: lightbulb
  role: fix
  kinds: [practical]
  needs: [sight]

- id: silent-wrist-alarm
  name: {en: Silent wrist alarm, es: Despertador de pulsera silencioso}
  about:
    en: A buzz on the wrist wakes one person only.
    es: Una vibración en la muñeca despierta a una sola persona.
  search: {en: silent wrist alarm, es: despertador de pulsera silencioso}
  ages: [14, 99]
  price: [26, 42]
  involves: [electronics]
  icon: watch
  role: fix
  kinds: [practical]

- id: wooden-valet-stand
  name: {en: Wooden valet stand, es: Galán de noche de madera}
  about:
    en: Tomorrow's outfit waits ready outside the bedroom.
    es: La ropa de mañana espera lista fuera del dormitorio.
  search: {en: wooden valet stand, es: galán de noche de madera}
  ages: [14, 99]
  price: [48, 80]
  icon: shirt
  role: fix
  kinds: [practical]
  needs: [space]

- id: neck-reading-light
  name: {en: Neck reading light, es: Luz de lectura de cuello}
  about:
    en: Two narrow beams light the page and nothing else.
    es: Dos haces estrechos alumbran solo la página.
  search: {en: neck reading light, es: luz de lectura de cuello}
  ages: [14, 99]
  price: [16, 26]
  involves: [electronics]
  icon: lamp
  role: fix
  kinds: [practical]
  needs: [sight]

- id: wooden-bedside-book-rest
  name: {en: Wooden bedside book rest, es: Reposalibros triangular de madera}
  about:
    en: Keeps the page when their eyes finally close.
    es: Guarda la página cuando se le cierran los ojos.
  search: {en: wooden bedside book rest, es: reposalibros triangular de madera}
  ages: [14, 99]
  price: [16, 30]
  icon: book-open
  role: fix
  appeal: delight
  kinds: [practical]
  needs: [sight]

- id: bedside-pocket-in-thick-felt
  name: {en: Bedside pocket in thick felt, es: Organizador de cama de fieltro}
  about:
    en: Book and glasses slip away without a clatter.
    es: Libro y gafas se guardan sin hacer ruido.
  search: {en: bedside pocket in thick felt, es: organizador de cama de fieltro}
  ages: [14, 99]
  price: [20, 32]
  icon: bed
  role: fix
  kinds: [practical]

- id: narrow-beam-bedside-reading-lamp
  name: {en: Narrow-beam bedside reading lamp, es: Lámpara de lectura de haz estrecho}
  about:
    en: A dimmable spot that stays on their side.
    es: Un foco regulable que no sale de su lado.
  search: {en: narrow-beam bedside reading lamp, es: lámpara lectura haz estrecho}
  ages: [14, 99]
  price: [42, 70]
  involves: [electronics]
  icon: lamp-desk
  role: fix
  kinds: [practical]
  needs: [sight]

- id: bed-cover-anchor-straps
  name: {en: Bed cover anchor straps, es: Sujetadores de edredón para cama}
  about:
    en: Hold one side of the covers firmly where it belongs.
    es: Mantienen un lado del edredón en su sitio.
  search: {en: bed cover anchor straps, es: sujetadores de edredón para cama}
  ages: [14, 99]
  price: [12, 22]
  icon: bed
  role: fix
  kinds: [practical]

- id: name-embroidered-fleece-blanket
  name: {en: Name-embroidered fleece blanket, es: Manta polar bordada con nombre}
  about:
    en: Settles in writing whose blanket this is.
    es: Deja por escrito de quién es esta manta.
  search: {en: name-embroidered fleece blanket, es: manta polar bordada con nombre}
  ages: [14, 99]
  price: [18, 32]
  icon: bed
  role: comfort
  kinds: [personal]

- id: single-quilt-of-their-own
  name: {en: Single quilt of their own, es: Edredón individual ligero}
  about:
    en: "One each, the way Scandinavian couples do it."
    es: "Uno para cada uno, como las parejas nórdicas."
  search: {en: single quilt of their own, es: edredón individual ligero}
  ages: [14, 99]
  price: [30, 50]
  icon: bed
  role: comfort

- id: giant-ten-foot-blanket
  name: {en: Giant ten-foot blanket, es: Manta gigante de tres metros}
  about:
    en: So wide that nobody can steal all of it.
    es: Tan ancha que nadie puede robarla entera.
  search: {en: giant ten-foot blanket, es: manta gigante de tres metros}
  ages: [14, 99]
  price: [55, 99]
  icon: bed-double
  role: comfort
  appeal: delight
  kinds: [for two, cosy]

- id: reflective-backpack-rain-cover
  name: {en: Reflective backpack rain cover, es: Funda de lluvia reflectante para mochila}
  about:
    en: Laptop and lunch arrive dry.
    es: El portátil y la comida llegan secos.
  search: {en: reflective backpack rain cover, es: funda lluvia reflectante mochila}
  ages: [14, 99]
  price: [12, 22]
  icon: backpack
  role: fix
  kinds: [practical]

- id: clear-dome-umbrella
  name: {en: Clear dome umbrella, es: Paraguas transparente de cúpula}
  about:
    en: Comes down over the shoulders with a view ahead.
    es: Cubre hasta los hombros y deja ver el camino.
  search: {en: clear dome umbrella, es: paraguas transparente de cúpula}
  ages: [14, 99]
  price: [18, 30]
  icon: umbrella
  role: fix
  kinds: [practical]

- id: packable-rain-cape
  name: {en: Packable rain cape, es: Capa de lluvia plegable}
  about:
    en: "Goes over coat and bag, then folds into its pocket."
    es: Cubre abrigo y bolso y se guarda en su bolsillo.
  search: {en: packable rain cape, es: capa de lluvia plegable}
  ages: [14, 99]
  price: [28, 48]
  involves: [clothing]
  icon: cloud-rain
  role: wear

- id: waterproof-roll-top-backpack
  name: {en: Waterproof roll-top backpack, es: Mochila impermeable enrollable}
  about:
    en: Welded seams shrug off a whole winter of downpours.
    es: Sus costuras selladas aguantan todo un invierno de lluvia.
  search: {en: waterproof roll-top backpack, es: mochila impermeable enrollable}
  ages: [14, 99]
  price: [48, 80]
  icon: backpack
  role: fix
  appeal: delight
  kinds: [practical]

- id: fleece-lined-ice-scraper-mitt
  name: {en: Fleece-lined ice scraper mitt, es: Rascador de hielo con manopla}
  about:
    en: Their hand stays warm and dry while they scrape.
    es: La mano sigue caliente y seca mientras rasca.
  search: {en: fleece-lined ice scraper mitt, es: rascador de hielo con manopla}
  ages: [17, 99]
  price: [12, 22]
  icon: snowflake
  role: fix
  kinds: [practical]

- id: magnetic-windshield-frost-cover
  name: {en: Magnetic windshield frost cover, es: Cubreparabrisas magnético antihielo}
  about:
    en: "Peels off in the morning, taking the frost with it."
    es: Se retira por la mañana con toda la escarcha.
  search: {en: magnetic windshield frost cover, es: cubreparabrisas magnético antihielo}
  ages: [17, 99]
  price: [18, 30]
  icon: car
  role: fix
  appeal: delight
  kinds: [practical]

- id: telescopic-car-snow-broom
  name: {en: Telescopic car snow broom, es: Cepillo de nieve telescópico para auto}
  about:
    en: Clears the roof without a sleeve full of snow.
    es: Despeja el techo sin llenarse la manga de nieve.
  search: {en: telescopic car snow broom, es: cepillo nieve telescópico auto}
  ages: [17, 99]
  price: [26, 42]
  icon: snowflake
  role: fix
  kinds: [practical]
  needs: [mobility]

- id: heated-car-seat-cover
  name: {en: Heated car seat cover, es: Funda de asiento calefactable}
  about:
    en: The seat is warm long before the engine is.
    es: El asiento se calienta mucho antes que el motor.
  search: {en: heated car seat cover, es: funda de asiento calefactable}
  ages: [17, 99]
  price: [38, 62]
  involves: [electronics]
  icon: heater
  role: comfort

- id: leakproof-car-bin
  name: {en: Leakproof car bin, es: Papelera impermeable para auto}
  about:
    en: Wrappers and cups get a lid over them.
    es: Envoltorios y vasos quedan bajo tapa.
  search: {en: leakproof car bin, es: papelera impermeable para auto}
  ages: [17, 99]
  price: [12, 22]
  icon: car
  role: fix
  kinds: [practical]

- id: folding-trunk-organizer
  name: {en: Folding trunk organizer, es: Organizador plegable de maletero}
  about:
    en: Stops the shopping rolling about on corners.
    es: Evita que la compra ruede en las curvas.
  search: {en: folding trunk organizer, es: organizador plegable de maletero}
  ages: [17, 99]
  price: [18, 30]
  icon: package
  role: fix
  kinds: [practical]

- id: cordless-car-vacuum
  name: {en: Cordless car vacuum, es: Aspirador inalámbrico para auto}
  about:
    en: Lives in the door pocket and deals with crumbs on the spot.
    es: Cabe en la puerta y acaba con las migas al momento.
  search: {en: cordless car vacuum, es: aspirador inalámbrico para auto}
  ages: [17, 99]
  price: [30, 50]
  involves: [electronics]
  icon: car
  role: fix
  kinds: [practical]

- id: car-interior-detailing-voucher
  name: {en: Car interior detailing voucher, es: Vale de limpieza interior de auto}
  about:
    en: Someone else makes it feel like a new car.
    es: Otra persona lo deja como nuevo.
  search: {en: car interior detailing voucher, es: vale limpieza interior auto}
  ages: [17, 99]
  price: [60, 95]
  involves: [outings, vouchers]
  form: experience
  icon: sparkles
  role: treat
  appeal: delight

- id: steering-wheel-tray
  name: {en: Steering wheel tray, es: Bandeja para volante}
  about:
    en: Hooks on when parked to make a proper table.
    es: Se engancha al estacionar y hace de mesa.
  search: {en: steering wheel tray, es: bandeja para volante}
  ages: [17, 99]
  price: [12, 22]
  icon: car
  role: fix
  appeal: delight
  kinds: [practical]

- id: swivel-cup-holder-tray
  name: {en: Swivel cup holder tray, es: Bandeja giratoria para portavasos}
  about:
    en: Holds a meal and a drink level beside them.
    es: Sostiene comida y bebida a su lado.
  search: {en: swivel cup holder tray, es: bandeja giratoria para portavasos}
  ages: [17, 99]
  price: [18, 30]
  icon: cup-soda
  role: fix
  kinds: [practical]

- id: 12-volt-portable-food-oven
  name: {en: "12-volt portable food oven", es: Horno portátil de 12 voltios}
  about:
    en: Last night's dinner is hot by the lunch stop.
    es: La cena de ayer está caliente a la hora de parar.
  search: {en: "12-volt portable food oven", es: horno portátil de 12 voltios}
  ages: [17, 99]
  price: [30, 48]
  involves: [electronics]
  icon: cooking-pot
  role: fix
  kinds: [practical]

- id: plug-in-car-cooler
  name: {en: Plug-in car cooler, es: Nevera eléctrica para auto}
  about:
    en: Keeps salads and drinks cold through a day on the road.
    es: Mantiene frías ensaladas y bebidas toda la jornada.
  search: {en: plug-in car cooler, es: nevera eléctrica para auto}
  ages: [17, 99]
  price: [50, 85]
  involves: [electronics]
  icon: refrigerator
  role: fix
  kinds: [practical]

- id: steel-cutlery-pocket-case
  name: {en: Steel cutlery in a pocket case, es: Cubiertos de acero con estuche}
  about:
    en: A real fork instead of a bendy one.
    es: Un tenedor de verdad en vez de uno que se dobla.
  search: {en: steel cutlery pocket case, es: cubiertos de acero con estuche}
  ages: [14, 99]
  price: [12, 22]
  icon: utensils
  role: fix
  kinds: [practical, eco]

- id: salad-bowl-with-dressing-pot
  name: {en: Salad bowl with dressing pot, es: Ensaladera portátil con salsero}
  about:
    en: Leaves stay crisp until the moment of eating.
    es: Las hojas siguen crujientes hasta la hora de comer.
  search: {en: salad bowl with dressing pot, es: ensaladera portátil con salsero}
  ages: [14, 99]
  price: [16, 28]
  involves: [kitchen]
  icon: salad
  role: fix
  kinds: [practical]

- id: waxed-canvas-insulated-lunch-bag
  name: {en: Waxed canvas insulated lunch bag, es: Bolsa térmica de lona encerada}
  about:
    en: Keeps lunch cool and looks good on the train.
    es: Mantiene fresca la comida y luce en el tren.
  search: {en: waxed canvas insulated lunch bag, es: bolsa térmica de lona encerada}
  ages: [14, 99]
  price: [26, 42]
  icon: sandwich
  role: fix
  kinds: [practical]

- id: cordless-self-heating-lunch-box
  name: {en: Cordless self-heating lunch box, es: Fiambrera autocalentable sin cable}
  about:
    en: "Hot food on a timer, with no microwave queue."
    es: Comida caliente a su hora y sin cola en el microondas.
  search: {en: cordless self-heating lunch box, es: fiambrera autocalentable sin cable}
  ages: [14, 99]
  price: [50, 85]
  involves: [electronics]
  icon: soup
  role: fix
  appeal: delight
  kinds: [practical]

- id: glass-bottle-with-hour-marks
  name: {en: Glass bottle with hour marks, es: Botella de vidrio con marcas horarias}
  about:
    en: Shows at a glance how the day is going.
    es: Muestra de un vistazo cómo va el día.
  search: {en: glass bottle with hour marks, es: botella vidrio marcas horarias}
  ages: [14, 99]
  price: [15, 26]
  icon: glass-water
  role: fix
  kinds: [practical]
  needs: [sight]

- id: fruit-infuser-pitcher
  name: {en: Fruit infuser pitcher, es: Jarra con infusor de frutas}
  about:
    en: Lemon and mint make a refill tempting.
    es: Con limón y menta dan ganas de repetir.
  search: {en: fruit infuser pitcher, es: jarra con infusor de frutas}
  ages: [14, 99]
  price: [16, 28]
  involves: [kitchen]
  icon: citrus
  role: fix
  kinds: [practical]

- id: colored-glass-desk-carafe
  name: {en: Colored glass desk carafe, es: Jarra de vidrio de color con vaso}
  about:
    en: Pretty enough to stay beside the keyboard.
    es: Tan bonita que se queda junto al teclado.
  search: {en: colored glass desk carafe, es: jarra vidrio color vaso}
  ages: [14, 99]
  price: [26, 40]
  involves: [kitchen]
  icon: glass-water
  role: fix
  kinds: [practical]

- id: glowing-reminder-water-bottle
  name: {en: Glowing reminder water bottle, es: Botella inteligente con recordatorio}
  about:
    en: Lights up gently when it's time for a sip.
    es: Se ilumina cuando toca dar un sorbo.
  search: {en: glowing reminder water bottle, es: botella inteligente con recordatorio}
  ages: [14, 99]
  price: [45, 75]
  involves: [electronics]
  icon: droplets
  role: fix
  appeal: delight
  kinds: [practical]
  needs: [sight]

- id: wood-lidded-cable-box
  name: {en: Wood-lidded cable box, es: Caja para cables con tapa de madera}
  about:
    en: Hides the power strip and all its plugs.
    es: Esconde la regleta y todos sus enchufes.
  search: {en: wood-lidded cable box, es: caja cables tapa madera}
  ages: [14, 99]
  price: [18, 30]
  icon: cable
  role: fix
  kinds: [practical]

- id: self-coiling-magnetic-cables
  name: {en: Self-coiling magnetic cables, es: Cables magnéticos autoenrollables}
  about:
    en: Snap back into a neat ring after use.
    es: Vuelven solos a formar un aro ordenado.
  search: {en: self-coiling magnetic cables, es: cables magnéticos autoenrollables}
  ages: [14, 99]
  price: [15, 26]
  involves: [electronics]
  icon: magnet
  role: fix
  appeal: delight
  kinds: [practical]

- id: clamp-on-desk-cable-tray
  name: {en: Clamp-on desk cable tray, es: Bandeja de cables sin taladro}
  about:
    en: Lifts everything off the floor without drilling.
    es: Lo levanta todo del suelo sin hacer agujeros.
  search: {en: clamp-on desk cable tray, es: bandeja de cables sin taladro}
  ages: [14, 99]
  price: [24, 38]
  icon: cable
  role: fix
  kinds: [practical]

- id: retractable-cable-charging-station
  name: {en: Retractable-cable charging station, es: Estación de carga con cables retráctiles}
  about:
    en: Cables pull out when needed and vanish after.
    es: Los cables salen cuando hacen falta y luego desaparecen.
  search: {en: retractable-cable charging station, es: estación carga cables retráctiles}
  ages: [14, 99]
  price: [45, 75]
  involves: [electronics]
  icon: plug-zap
  role: fix
  kinds: [practical]

- id: sunset-projection-lamp
  name: {en: Sunset projection lamp, es: Lámpara de atardecer}
  about:
    en: Throws golden hour onto a blank wall.
    es: Proyecta la hora dorada en una pared vacía.
  search: {en: sunset projection lamp, es: lámpara de atardecer}
  ages: [14, 99]
  price: [16, 28]
  involves: [electronics, decor]
  icon: sunset
  role: comfort
  needs: [sight]

- id: paper-star-lantern
  name: {en: Paper star lantern, es: Estrella de papel luminosa}
  about:
    en: What Swedish homes hang up against the long dark.
    es: Lo que cuelgan en Suecia contra las noches largas.
  search: {en: paper star lantern, es: estrella de papel luminosa}
  ages: [14, 99]
  price: [16, 30]
  involves: [decor]
  icon: star
  role: display
  kinds: [cosy]
  needs: [sight]

- id: slim-daylight-desk-lamp
  name: {en: Slim daylight desk lamp, es: Lámpara de luz de día}
  about:
    en: A bright panel of noon beside the breakfast bowl.
    es: Un panel de mediodía junto al desayuno.
  search: {en: slim daylight desk lamp, es: lámpara de luz de día}
  ages: [14, 99]
  price: [30, 48]
  involves: [electronics]
  icon: sun
  role: comfort
  needs: [sight]

- id: window-light-projector-lamp
  name: {en: Window-light projector lamp, es: Lámpara proyectora de luz de ventana}
  about:
    en: Casts a patch of sunlit window where there is none.
    es: Dibuja una ventana soleada donde no la hay.
  search: {en: window-light projector lamp, es: lámpara proyectora luz ventana}
  ages: [14, 99]
  price: [38, 62]
  involves: [electronics, decor]
  icon: sun
  role: comfort
  appeal: delight
  needs: [sight]

- id: stainless-steel-peg-hanger
  name: {en: Stainless steel peg hanger, es: Tendedero colgante de acero con pinzas}
  about:
    en: Dries a week of socks in the space of one shirt.
    es: Seca los calcetines de la semana en lo que ocupa una camisa.
  search: {en: stainless steel peg hanger, es: tendedero colgante acero pinzas}
  ages: [14, 99]
  price: [14, 26]
  icon: shirt
  role: fix
  kinds: [practical]

- id: rechargeable-wardrobe-dehumidifier
  name: {en: Rechargeable wardrobe dehumidifier, es: Deshumidificador recargable de armario}
  about:
    en: Draws damp from the closet and renews at a socket.
    es: Absorbe la humedad del armario y se regenera al enchufarlo.
  search: {en: rechargeable wardrobe dehumidifier, es: deshumidificador recargable de armario}
  ages: [14, 99]
  price: [16, 28]
  involves: [electronics]
  icon: droplets
  role: fix
  kinds: [practical]

- id: wall-mounted-wooden-drying-rack
  name: {en: Wall-mounted wooden drying rack, es: Tendedero de pared de madera}
  about:
    en: Pulls out on wash day and folds flat after.
    es: Se abre el día de lavado y luego queda plano.
  search: {en: wall-mounted wooden drying rack, es: tendedero de pared de madera}
  ages: [14, 99]
  price: [32, 55]
  icon: shirt
  role: fix
  kinds: [practical]

- id: heated-clothes-airer
  name: {en: Heated clothes airer, es: Tendedero eléctrico}
  about:
    en: Warm bars dry a load overnight.
    es: Sus barras tibias secan la ropa en una noche.
  search: {en: heated clothes airer, es: tendedero eléctrico}
  ages: [14, 99]
  price: [55, 90]
  involves: [electronics]
  icon: heater
  role: fix
  appeal: delight
  kinds: [practical]
  needs: [space]

- id: rechargeable-backup-light-bulbs
  name: {en: Rechargeable backup light bulbs, es: Bombillas recargables de emergencia}
  about:
    en: Ordinary-looking bulbs that stay on in an outage.
    es: "Parecen normales, pero siguen encendidas en un apagón."
  search: {en: rechargeable backup light bulbs, es: bombillas recargables de emergencia}
  ages: [14, 99]
  price: [15, 26]
  involves: [electronics]
  icon: lightbulb
  role: fix
  appeal: delight
  kinds: [practical]
  needs: [sight]

- id: rechargeable-hurricane-lantern
  name: {en: Rechargeable hurricane lantern, es: Farol recargable clásico}
  about:
    en: "A warm, dimmable glow for the kitchen table."
    es: Una luz cálida y regulable para la mesa.
  search: {en: rechargeable hurricane lantern, es: farol recargable clásico}
  ages: [14, 99]
  price: [18, 32]
  involves: [electronics]
  icon: lamp
  role: fix
  kinds: [practical]
  needs: [sight]

- id: wind-up-solar-radio
  name: {en: Wind-up solar radio, es: Radio solar de manivela}
  about:
    en: "News, a light and a phone top-up with no socket."
    es: "Noticias, luz y algo de carga sin enchufe."
  search: {en: wind-up solar radio, es: radio solar de manivela}
  ages: [14, 99]
  price: [28, 44]
  involves: [electronics]
  icon: radio
  role: fix
  kinds: [practical]

- id: router-backup-battery
  name: {en: Router backup battery, es: Mini SAI para router}
  about:
    en: Keeps the wifi up for hours after the lights go.
    es: Mantiene el wifi durante horas sin electricidad.
  search: {en: router backup battery, es: mini sai para router}
  ages: [14, 99]
  price: [40, 65]
  involves: [electronics]
  icon: wifi
  role: fix
  kinds: [practical]

- id: padded-grocery-bag-carrier
  name: {en: Padded grocery bag carrier, es: Asa acolchada para bolsas}
  about:
    en: Gathers every bag onto one soft grip.
    es: Reúne todas las bolsas en un asa blanda.
  search: {en: padded grocery bag carrier, es: asa acolchada para bolsas}
  ages: [14, 99]
  price: [12, 20]
  icon: shopping-bag
  role: fix
  kinds: [practical]

- id: folding-shopping-bag-on-wheels
  name: {en: Folding shopping bag on wheels, es: Bolsa plegable con ruedas}
  about:
    en: Goes out in a handbag and rolls home full.
    es: Sale en el bolso y vuelve llena y rodando.
  search: {en: folding shopping bag on wheels, es: bolsa plegable con ruedas}
  ages: [14, 99]
  price: [16, 28]
  icon: shopping-bag
  role: fix
  kinds: [practical]

- id: insulated-grocery-backpack
  name: {en: Insulated grocery backpack, es: Mochila térmica para la compra}
  about:
    en: Puts the weight on both shoulders and frees the hands.
    es: Reparte el peso en los hombros y libera las manos.
  search: {en: insulated grocery backpack, es: mochila térmica para la compra}
  ages: [14, 99]
  price: [28, 46]
  icon: backpack
  role: fix
  kinds: [practical]
  needs: [mobility]

- id: stair-climbing-shopping-trolley
  name: {en: Stair-climbing shopping trolley, es: Carro de compra sube escaleras}
  about:
    en: Triple wheels walk the load up the steps.
    es: Sus ruedas triples suben la carga por los escalones.
  search: {en: stair-climbing shopping trolley, es: carro de compra sube escaleras}
  ages: [14, 99]
  price: [48, 80]
  icon: shopping-cart
  role: fix
  appeal: delight
  kinds: [practical]

- id: flat-folding-step-stool
  name: {en: Flat-folding step stool, es: Taburete plegable plano}
  about:
    en: Slides beside the fridge until it's needed.
    es: Se guarda junto al refrigerador hasta que hace falta.
  search: {en: flat-folding step stool, es: taburete plegable plano}
  ages: [14, 99]
  price: [14, 26]
  icon: arrow-up
  role: fix
  kinds: [practical]
  needs: [mobility]

- id: high-shelf-bins-with-handles
  name: {en: High-shelf bins with handles, es: Cajas con asa para estantes altos}
  about:
    en: A low handle brings the whole shelf down.
    es: Un asa baja permite bajarlo todo de una vez.
  search: {en: high-shelf bins with handles, es: cajas asa estantes altos}
  ages: [14, 99]
  price: [18, 30]
  involves: [kitchen]
  icon: package
  role: fix
  kinds: [practical]

- id: two-step-wooden-stool
  name: {en: Two-step wooden stool, es: Taburete escalón de madera}
  about:
    en: Good-looking enough to leave out in the kitchen.
    es: Tan bonito que puede quedarse en la cocina.
  search: {en: two-step wooden stool, es: taburete escalón de madera}
  ages: [14, 99]
  price: [32, 52]
  icon: arrow-up
  role: fix
  kinds: [practical]
  needs: [mobility]

- id: pull-down-spice-rack
  name: {en: Pull-down spice rack, es: Especiero abatible}
  about:
    en: Swings the top shelf down to eye level.
    es: Baja el estante de arriba a la altura de los ojos.
  search: {en: pull-down spice rack, es: especiero abatible}
  ages: [14, 99]
  price: [40, 65]
  involves: [kitchen]
  icon: arrow-down
  role: fix
  appeal: delight
  kinds: [practical]

- id: shower-head-height-extender
  name: {en: Shower head height extender, es: Brazo elevador de ducha}
  about:
    en: Lets them wash their hair standing up straight.
    es: Le permite lavarse el pelo sin agacharse.
  search: {en: shower head height extender, es: brazo elevador de ducha}
  ages: [14, 99]
  price: [18, 30]
  icon: shower-head
  role: fix
  appeal: delight
  kinds: [practical]

- id: extra-long-bath-sheet
  name: {en: Extra-long bath sheet, es: Toalla de baño extralarga}
  about:
    en: A towel that finally covers all of them.
    es: Una toalla que por fin le cubre del todo.
  search: {en: extra-long bath sheet, es: toalla de baño extralarga}
  ages: [14, 99]
  price: [18, 32]
  icon: bath
  role: comfort

- id: extra-long-throw-blanket
  name: {en: Extra-long throw blanket, es: Manta de sofá extralarga}
  about:
    en: Shoulders and feet covered at the same time.
    es: Hombros y pies tapados a la vez.
  search: {en: extra-long throw blanket, es: manta de sofá extralarga}
  ages: [14, 99]
  price: [30, 48]
  icon: sofa
  role: comfort
  appeal: delight
  kinds: [cosy]

- id: raised-chopping-board-on-legs
  name: {en: Raised chopping board on legs, es: Tabla de cortar elevada con patas}
  about:
    en: Lifts the work so that they needn't stoop.
    es: Eleva el trabajo para no tener que encorvarse.
  search: {en: raised chopping board on legs, es: tabla cortar elevada patas}
  ages: [14, 99]
  price: [45, 80]
  involves: [kitchen]
  icon: chef-hat
  role: fix
  kinds: [practical]

- id: suction-base-knife-sharpener
  name: {en: Suction-base knife sharpener, es: Afilador de cuchillos con ventosa}
  about:
    en: Three pulls and tomatoes slice again.
    es: Tres pasadas y el tomate vuelve a cortarse.
  search: {en: suction-base knife sharpener, es: afilador de cuchillos con ventosa}
  ages: [18, 99]
  price: [12, 22]
  involves: [kitchen]
  icon: utensils
  role: fix
  kinds: [practical]

- id: swiss-serrated-tomato-knives
  name: {en: Swiss serrated tomato knives, es: Cuchillos suizos de sierra para tomate}
  about:
    en: Little knives that stay keen for years.
    es: Cuchillos pequeños que cortan durante años.
  search: {en: swiss serrated tomato knives, es: cuchillos suizos sierra tomate}
  ages: [18, 99]
  price: [16, 28]
  involves: [kitchen, blades]
  icon: utensils
  role: gear

- id: ceramic-honing-rod
  name: {en: Ceramic honing rod, es: Chaira de cerámica}
  about:
    en: A few strokes before dinner keep the edge.
    es: Unas pasadas antes de cocinar mantienen el filo.
  search: {en: ceramic honing rod, es: chaira de cerámica}
  ages: [18, 99]
  price: [26, 40]
  involves: [kitchen]
  icon: utensils
  role: fix
  kinds: [practical]
  needs: [hands]

- id: rolling-knife-sharpener
  name: {en: Rolling knife sharpener, es: Afilador de cuchillos rodante}
  about:
    en: "A magnet sets the angle, so no skill is needed."
    es: Un imán fija el ángulo y no hace falta técnica.
  search: {en: rolling knife sharpener, es: afilador de cuchillos rodante}
  ages: [18, 99]
  price: [45, 85]
  involves: [kitchen]
  icon: utensils
  role: fix
  appeal: delight
  kinds: [practical]
  needs: [hands]

- id: onion-goggles
  name: {en: Onion goggles, es: Gafas para cortar cebolla}
  about:
    en: A foam seal keeps the sting out.
    es: Su borde de espuma no deja pasar el picor.
  search: {en: onion goggles, es: gafas para cortar cebolla}
  ages: [14, 99]
  price: [12, 22]
  involves: [kitchen]
  icon: glasses
  role: fix
  kinds: [funny, practical]

- id: cordless-mini-chopper
  name: {en: Cordless mini chopper, es: Minipicadora inalámbrica}
  about:
    en: Minces under a closed lid at one press.
    es: Pica bajo tapa con solo pulsar.
  search: {en: cordless mini chopper, es: minipicadora inalámbrica}
  ages: [14, 99]
  price: [16, 28]
  involves: [electronics, kitchen, blades]
  icon: chef-hat
  role: fix
  kinds: [practical]

- id: steel-onion-dicer-box
  name: {en: Steel onion dicer box, es: Cortador de cebolla en cubos}
  about:
    en: "One push makes neat dice, shut in a box."
    es: Un empujón y quedan cubitos dentro del recipiente.
  search: {en: steel onion dicer box, es: cortador de cebolla en cubos}
  ages: [14, 99]
  price: [26, 44]
  involves: [kitchen, blades]
  icon: grid-3x3
  role: fix
  appeal: delight
  kinds: [practical]

- id: compact-food-processor
  name: {en: Compact food processor, es: Procesador de alimentos compacto}
  about:
    en: Does a week of onions in seconds.
    es: Pica la cebolla de la semana en segundos.
  search: {en: compact food processor, es: procesador de alimentos compacto}
  ages: [14, 99]
  price: [45, 75]
  involves: [electronics, kitchen, blades]
  icon: chef-hat
  role: fix
  kinds: [practical]

- id: wearable-kitchen-timer
  name: {en: Wearable kitchen timer, es: Temporizador de cocina colgante}
  about:
    en: Follows them to whichever room they wander into.
    es: Le acompaña a cualquier habitación.
  search: {en: wearable kitchen timer, es: temporizador de cocina colgante}
  ages: [14, 99]
  price: [14, 26]
  involves: [electronics, kitchen]
  icon: timer
  role: fix
  kinds: [practical]

- id: boil-over-stopper-lid
  name: {en: Boil-over stopper lid, es: Tapa antiderrames de silicona}
  about:
    en: Catches the foam when their back is turned.
    es: Contiene la espuma cuando se da la vuelta.
  search: {en: boil-over stopper lid, es: tapa antiderrames de silicona}
  ages: [14, 99]
  price: [12, 22]
  involves: [kitchen]
  icon: cooking-pot
  role: fix
  kinds: [practical]

- id: automatic-pan-stirrer
  name: {en: Automatic pan stirrer, es: Removedor automático para ollas}
  about:
    en: Walks round the saucepan so that nothing sticks.
    es: Da vueltas por la olla para que nada se pegue.
  search: {en: automatic pan stirrer, es: removedor automático para ollas}
  ages: [14, 99]
  price: [24, 38]
  involves: [electronics, kitchen]
  icon: cooking-pot
  role: fix
  appeal: delight
  kinds: [practical]

- id: small-multicooker-with-timer
  name: {en: Small multicooker with timer, es: Olla programable pequeña}
  about:
    en: Switches itself to warm when dinner is done.
    es: Pasa sola a mantener el calor cuando termina.
  search: {en: small multicooker with timer, es: olla programable pequeña}
  ages: [14, 99]
  price: [55, 90]
  involves: [electronics, kitchen]
  icon: cooking-pot
  role: fix
  kinds: [practical]

- id: glass-herb-keeper
  name: {en: Glass herb keeper, es: Conservador de hierbas de vidrio}
  about:
    en: Parsley stands in water and stays perky.
    es: El perejil se mantiene fresco con el tallo en agua.
  search: {en: glass herb keeper, es: conservador de hierbas de vidrio}
  ages: [14, 99]
  price: [15, 26]
  involves: [kitchen]
  icon: leaf
  role: fix
  kinds: [practical, eco]

- id: silicone-freezer-portion-trays
  name: {en: Silicone freezer portion trays, es: Moldes de silicona para congelar raciones}
  about:
    en: Leftover soup becomes neat one-bowl bricks.
    es: La sopa que sobra queda en bloques de una ración.
  search: {en: silicone freezer portion trays, es: moldes silicona congelar raciones}
  ages: [14, 99]
  price: [18, 30]
  involves: [kitchen]
  icon: soup
  role: fix
  appeal: delight
  kinds: [practical]

- id: vented-produce-keepers
  name: {en: Vented produce keepers, es: Recipientes ventilados para verduras}
  about:
    en: Give berries and leaves several more days.
    es: Dan varios días más a frutos rojos y hojas.
  search: {en: vented produce keepers, es: recipientes ventilados para verduras}
  ages: [14, 99]
  price: [26, 42]
  involves: [kitchen]
  icon: carrot
  role: fix
  kinds: [practical]

- id: food-vacuum-sealer
  name: {en: Food vacuum sealer, es: Envasadora al vacío}
  about:
    en: Seals away the half they won't use this week.
    es: Guarda la mitad que no usará esta semana.
  search: {en: food vacuum sealer, es: envasadora al vacío}
  ages: [14, 99]
  price: [45, 75]
  involves: [electronics, kitchen]
  icon: package
  role: fix
  kinds: [practical]

- id: chainmail-pan-scrubber
  name: {en: Chainmail pan scrubber, es: Estropajo de malla de acero}
  about:
    en: Shifts baked-on food without soaking.
    es: Quita lo pegado sin dejarlo en remojo.
  search: {en: chainmail pan scrubber, es: estropajo de malla de acero}
  ages: [14, 99]
  price: [12, 22]
  involves: [kitchen]
  icon: cooking-pot
  role: fix
  kinds: [practical]

- id: roll-up-over-sink-rack
  name: {en: Roll-up over-sink rack, es: Escurreplatos enrollable}
  about:
    en: Dishes drip straight into the sink.
    es: Los platos gotean directo al fregadero.
  search: {en: roll-up over-sink rack, es: escurreplatos enrollable}
  ages: [14, 99]
  price: [14, 26]
  involves: [kitchen]
  icon: utensils
  role: fix
  kinds: [practical]

- id: stone-dish-drying-mat
  name: {en: Stone dish drying mat, es: Escurridor de piedra de diatomita}
  about:
    en: "Drinks up the drips, with no soggy towel."
    es: Absorbe las gotas sin paños empapados.
  search: {en: stone dish drying mat, es: escurridor de piedra de diatomita}
  ages: [14, 99]
  price: [28, 44]
  involves: [kitchen]
  icon: droplets
  role: fix
  appeal: delight
  kinds: [practical]

- id: stove-to-table-one-pot-pan
  name: {en: Stove-to-table one-pot pan, es: Cazuela de fuego a mesa}
  about:
    en: "Cooks and serves, leaving one thing to wash."
    es: "Cocina y sirve, y solo queda una cosa que lavar."
  search: {en: stove-to-table one-pot pan, es: cazuela de fuego a mesa}
  ages: [14, 99]
  price: [50, 85]
  involves: [kitchen]
  icon: cooking-pot
  role: fix
  kinds: [practical]

- id: weighted-sofa-cup-holder
  name: {en: Weighted sofa cup holder, es: Portavasos de silicona para sofá}
  about:
    en: Grips the armrest and takes a mug with a handle.
    es: Se agarra al reposabrazos y admite tazas con asa.
  search: {en: weighted sofa cup holder, es: portavasos de silicona para sofá}
  ages: [14, 99]
  price: [16, 28]
  icon: sofa
  role: fix
  kinds: [practical]

- id: stoneware-bowl-with-thumb-grip
  name: {en: Stoneware bowl with thumb grip, es: Cuenco de gres con asa}
  about:
    en: Made for eating with one hand and feet up.
    es: Pensado para comer con los pies en alto.
  search: {en: stoneware bowl with thumb grip, es: cuenco de gres con asa}
  ages: [14, 99]
  price: [16, 28]
  involves: [kitchen]
  icon: soup
  role: fix
  kinds: [practical, cosy]

- id: cup-holder-couch-cushion
  name: {en: Cup holder couch cushion, es: Cojín portavasos para sofá}
  about:
    en: Keeps drinks upright between two people.
    es: Mantiene las bebidas derechas entre dos personas.
  search: {en: cup holder couch cushion, es: cojín portavasos para sofá}
  ages: [14, 99]
  price: [28, 44]
  icon: sofa
  role: fix
  appeal: delight
  kinds: [practical]

- id: c-shaped-sofa-side-table
  name: {en: C-shaped sofa side table, es: Mesa auxiliar en C}
  about:
    en: Slides over the seat to bring dinner close.
    es: Se desliza sobre el asiento y acerca la cena.
  search: {en: c-shaped sofa side table, es: mesa auxiliar en c}
  ages: [14, 99]
  price: [42, 70]
  icon: sofa
  role: fix
  kinds: [practical]

- id: wool-dryer-balls
  name: {en: Wool dryer balls, es: Bolas de lana para secadora}
  about:
    en: Tumble clothes apart so that they crease less.
    es: Separan la ropa para que se arrugue menos.
  search: {en: wool dryer balls, es: bolas de lana para secadora}
  ages: [14, 99]
  price: [12, 22]
  involves: [wool]
  icon: shirt
  role: fix
  kinds: [practical, eco]

- id: crease-release-spray-set
  name: {en: Crease release spray set, es: Espray antiarrugas para ropa}
  about:
    en: "Spray, tug and wear."
    es: "Rociar, estirar y ponérselo."
  search: {en: crease release spray set, es: espray antiarrugas para ropa}
  ages: [14, 99]
  price: [14, 24]
  involves: [scent]
  icon: spray-can
  role: supply
  kinds: [consumable]

- id: shirt-packing-folder
  name: {en: Shirt packing folder, es: Carpeta de viaje para camisas}
  about:
    en: Shirts come out of a bag as flat as they went in.
    es: Las camisas salen de la maleta tan lisas como entraron.
  search: {en: shirt packing folder, es: carpeta de viaje para camisas}
  ages: [14, 99]
  price: [24, 38]
  icon: luggage
  role: fix
  kinds: [practical]

- id: inflatable-shirt-dryer-and-ironer
  name: {en: Inflatable shirt dryer and ironer, es: Maniquí de secado y planchado}
  about:
    en: Hot air smooths a shirt while they have breakfast.
    es: El aire caliente alisa la camisa mientras desayuna.
  search: {en: inflatable shirt dryer and ironer, es: maniquí de secado y planchado}
  ages: [14, 99]
  price: [60, 95]
  involves: [electronics]
  icon: shirt
  role: fix
  appeal: delight
  kinds: [practical, quirky]

- id: sock-pairing-clips
  name: {en: Sock pairing clips, es: Pinzas para emparejar calcetines}
  about:
    en: Pairs go through wash and drawer together.
    es: Los pares van juntos de la lavadora al cajón.
  search: {en: sock pairing clips, es: pinzas para emparejar calcetines}
  ages: [14, 99]
  price: [12, 20]
  icon: paperclip
  role: fix
  kinds: [practical]

- id: wooden-lost-sock-board
  name: {en: Wooden lost sock board, es: Colgador de calcetines perdidos}
  about:
    en: A row of pegs where singles wait for a partner.
    es: Unas pinzas donde los solteros esperan pareja.
  search: {en: wooden lost sock board, es: colgador de calcetines perdidos}
  ages: [14, 99]
  price: [16, 28]
  involves: [decor]
  icon: heart
  role: fix
  kinds: [funny, practical]

- id: mix-and-match-sock-set
  name: {en: Mix-and-match sock set, es: Calcetines desparejados a propósito}
  about:
    en: Designed so that any two go together.
    es: Diseñados para que dos cualesquiera combinen.
  search: {en: mix-and-match sock set, es: calcetines desparejados a propósito}
  ages: [14, 99]
  price: [24, 38]
  involves: [clothing]
  icon: footprints
  role: wear
  appeal: delight
  kinds: [funny]

- id: dozen-identical-merino-socks
  name: {en: Dozen identical merino socks, es: Docena de calcetines iguales de merino}
  about:
    en: Every sock matches every other.
    es: Cada calcetín hace pareja con todos los demás.
  search: {en: dozen identical merino socks, es: docena calcetines iguales merino}
  ages: [14, 99]
  price: [48, 80]
  involves: [wool, clothing]
  icon: footprints
  role: wear

- id: touch-sensing-handbag-light
  name: {en: Touch-sensing handbag light, es: Luz de bolso con sensor}
  about:
    en: Glows as soon as a hand reaches in.
    es: Se enciende en cuanto entra la mano.
  search: {en: touch-sensing handbag light, es: luz de bolso con sensor}
  ages: [14, 99]
  price: [14, 28]
  involves: [electronics]
  icon: lightbulb
  role: fix
  appeal: delight
  kinds: [practical]
  needs: [sight]

- id: key-finder-purse-hook
  name: {en: Key finder purse hook, es: Gancho de llaves para bolso}
  about:
    en: Hangs the keys just inside the rim.
    es: Deja las llaves colgadas justo en el borde.
  search: {en: key finder purse hook, es: gancho de llaves para bolso}
  ages: [14, 99]
  price: [12, 20]
  icon: key
  role: fix
  kinds: [practical]

- id: bright-leather-pouch-trio
  name: {en: Bright leather pouch trio, es: Trío de estuches de cuero de colores}
  about:
    en: "A color each for cables, cosmetics and cards."
    es: "Un color para cables, otro para maquillaje y otro para tarjetas."
  search: {en: bright leather pouch trio, es: trío estuches cuero colores}
  ages: [14, 99]
  price: [28, 46]
  involves: [leather]
  icon: wallet
  role: fix
  kinds: [practical]

- id: organizer-tote-with-pale-lining
  name: {en: Organizer tote with pale lining, es: Bolso organizador con forro claro}
  about:
    en: A pocket for everything and no dark corners.
    es: Un bolsillo para cada cosa y ningún rincón oscuro.
  search: {en: organizer tote with pale lining, es: bolso organizador con forro claro}
  ages: [14, 99]
  price: [48, 80]
  icon: shopping-bag
  role: fix
  kinds: [practical]

- id: beaded-phone-wrist-strap
  name: {en: Beaded phone wrist strap, es: Pulsera de cuentas para teléfono}
  about:
    en: Looks like a bracelet and catches every fumble.
    es: Parece una pulsera y evita cada caída.
  search: {en: beaded phone wrist strap, es: pulsera de cuentas para teléfono}
  ages: [14, 99]
  price: [12, 24]
  icon: smartphone
  role: fix
  kinds: [practical]

- id: flat-phone-grip-and-stand
  name: {en: Flat phone grip and stand, es: Agarre plano con soporte para teléfono}
  about:
    en: A finger loop that folds away in a pocket.
    es: Una anilla para el dedo que se pliega en el bolsillo.
  search: {en: flat phone grip and stand, es: agarre plano soporte teléfono}
  ages: [14, 99]
  price: [14, 26]
  icon: smartphone
  role: fix
  kinds: [practical]

- id: retractable-phone-tether
  name: {en: Retractable phone tether, es: Cordón retráctil para teléfono}
  about:
    en: A dropped phone stops short of the ground.
    es: "Si se cae, se detiene antes de tocar el suelo."
  search: {en: retractable phone tether, es: cordón retráctil para teléfono}
  ages: [14, 99]
  price: [22, 34]
  icon: anchor
  role: fix
  appeal: delight
  kinds: [practical]

- id: leather-phone-sling
  name: {en: Leather phone sling, es: Bandolera de cuero para teléfono}
  about:
    en: Carries it safely when their hands are full.
    es: Lo lleva seguro cuando tiene las manos ocupadas.
  search: {en: leather phone sling, es: bandolera de cuero para teléfono}
  ages: [14, 99]
  price: [42, 70]
  involves: [leather]
  icon: smartphone
  role: fix
  kinds: [practical]

- id: wooden-phone-bed
  name: {en: Wooden phone bed, es: Camita de madera para teléfono}
  about:
    en: "The phone gets tucked in, in another room."
    es: El teléfono se va a dormir a otra habitación.
  search: {en: wooden phone bed, es: camita de madera para teléfono}
  ages: [14, 99]
  price: [16, 28]
  icon: bed
  role: fix
  kinds: [funny, practical]

- id: silent-analog-bedside-clock
  name: {en: Silent analog bedside clock, es: Despertador analógico silencioso}
  about:
    en: Removes the last excuse for a phone by the pillow.
    es: Elimina la última excusa para dormir con el teléfono.
  search: {en: silent analog bedside clock, es: despertador analógico silencioso}
  ages: [14, 99]
  price: [18, 32]
  icon: alarm-clock
  role: fix
  kinds: [practical]

- id: timed-phone-lock-box
  name: {en: Timed phone lock box, es: Caja con temporizador para teléfono}
  about:
    en: Opens only when the chosen hour is up.
    es: Solo se abre cuando pasa el tiempo elegido.
  search: {en: timed phone lock box, es: caja con temporizador para teléfono}
  ages: [14, 99]
  price: [26, 42]
  involves: [electronics]
  icon: lock
  role: fix
  kinds: [practical]

- id: tap-to-block-app-tag
  name: {en: Tap-to-block app tag, es: Dispositivo NFC para bloquear aplicaciones}
  about:
    en: Locks chosen apps until they walk back and tap it.
    es: Bloquea aplicaciones hasta que vuelve a tocarlo.
  search: {en: tap-to-block app tag, es: dispositivo nfc para bloquear aplicaciones}
  ages: [14, 99]
  price: [40, 65]
  involves: [electronics]
  icon: nfc
  role: fix
  appeal: delight
  kinds: [practical]

- id: custom-delivery-instruction-sign
  name: {en: Custom delivery instruction sign, es: Placa personalizada para repartidores}
  about:
    en: Tells the courier exactly where to leave things.
    es: Indica al repartidor dónde dejar las cosas.
  search: {en: custom delivery instruction sign, es: placa personalizada para repartidores}
  ages: [14, 99]
  price: [14, 26]
  icon: signpost
  role: fix
  kinds: [personal, practical]

- id: portable-wireless-door-chime
  name: {en: Portable wireless door chime, es: Timbre inalámbrico portátil}
  about:
    en: Rings in the garden or the shed too.
    es: Suena también en el jardín o el taller.
  search: {en: portable wireless door chime, es: timbre inalámbrico portátil}
  ages: [14, 99]
  price: [18, 30]
  involves: [electronics]
  icon: bell
  role: fix
  kinds: [practical]
  needs: [hearing]

- id: battery-video-doorbell
  name: {en: Battery video doorbell, es: Videotimbre a batería}
  about:
    en: They can talk to the courier from anywhere.
    es: Habla con el repartidor desde cualquier sitio.
  search: {en: battery video doorbell, es: videotimbre a batería}
  ages: [14, 99]
  price: [35, 55]
  involves: [electronics]
  icon: video
  role: fix
  kinds: [practical]

- id: lockable-parcel-box
  name: {en: Lockable parcel box, es: Buzón para paquetes con cerradura}
  about:
    en: Keeps deliveries dry and out of sight.
    es: Guarda los envíos secos y fuera de la vista.
  search: {en: lockable parcel box, es: buzón para paquetes con cerradura}
  ages: [14, 99]
  price: [60, 99]
  icon: package
  role: fix
  appeal: delight
  kinds: [practical]
  needs: [space]

- id: magnetic-cloud-key-holder
  name: {en: Magnetic cloud key holder, es: Portallaves magnético de nube}
  about:
    en: Hangs the keys at eye level by the door.
    es: Cuelga las llaves a la vista junto a la puerta.
  search: {en: magnetic cloud key holder, es: portallaves magnético de nube}
  ages: [14, 99]
  price: [12, 20]
  icon: cloud
  role: fix
  kinds: [practical]

- id: solid-brass-key-clip
  name: {en: Solid brass key clip, es: Mosquetón de latón para llaves}
  about:
    en: "Keeps the keys on their person, not on the table."
    es: Las llaves van consigo y no se quedan en la mesa.
  search: {en: solid brass key clip, es: mosquetón de latón para llaves}
  ages: [14, 99]
  price: [16, 30]
  icon: key
  role: fix
  kinds: [practical]

- id: combination-wall-key-safe
  name: {en: Combination wall key safe, es: Caja de llaves con combinación}
  about:
    en: A spare is always four digits away.
    es: La llave de repuesto queda a cuatro cifras.
  search: {en: combination wall key safe, es: caja de llaves con combinación}
  ages: [14, 99]
  price: [26, 42]
  icon: lock
  role: fix
  kinds: [practical]

- id: fingerprint-key-box
  name: {en: Fingerprint key box, es: Caja de llaves con huella}
  about:
    en: Opens with the one thing they can't leave inside.
    es: Se abre con lo único que no puede dejarse dentro.
  search: {en: fingerprint key box, es: caja de llaves con huella}
  ages: [14, 99]
  price: [50, 85]
  involves: [electronics]
  icon: key
  role: fix
  appeal: delight
  kinds: [practical]

- id: curl-defining-brush
  name: {en: Curl-defining brush, es: Cepillo definidor de rizos}
  about:
    en: Shapes ringlets in one pass through wet hair.
    es: Forma los rizos de una pasada con el pelo mojado.
  search: {en: curl-defining brush, es: cepillo definidor de rizos}
  ages: [8, 99]
  price: [16, 30]
  icon: brush
  role: gear

- id: smooth-microfiber-hair-wrap
  name: {en: Smooth microfiber hair wrap, es: Turbante de microfibra lisa}
  about:
    en: Dries curls without roughing them up.
    es: Seca los rizos sin encresparlos.
  search: {en: smooth microfiber hair wrap, es: turbante de microfibra lisa}
  ages: [8, 99]
  price: [14, 26]
  icon: droplets
  role: fix
  kinds: [practical]

- id: mulberry-silk-sleep-bonnet
  name: {en: Mulberry silk sleep bonnet, es: Gorro de seda para dormir}
  about:
    en: Yesterday's curls are still there in the morning.
    es: Los rizos de ayer siguen ahí por la mañana.
  search: {en: mulberry silk sleep bonnet, es: gorro de seda para dormir}
  ages: [8, 99]
  price: [28, 46]
  icon: moon
  role: comfort
  appeal: delight

- id: diffuser-dryer-for-curls
  name: {en: Diffuser dryer for curls, es: Secador difusor para rizos}
  about:
    en: "Slow, wide air dries curls in their own shape."
    es: Su aire suave seca el rizo sin deshacerlo.
  search: {en: diffuser dryer for curls, es: secador difusor para rizos}
  ages: [14, 99]
  price: [50, 85]
  involves: [electronics]
  icon: wind
  role: gear

- id: beeswax-lotion-bar-tin
  name: {en: Beeswax lotion bar in a tin, es: Crema sólida de cera de abeja}
  about:
    en: Rubs in without leaving a slippery grip.
    es: Se absorbe sin dejar las manos resbaladizas.
  search: {en: beeswax lotion bar tin, es: crema sólida cera abeja}
  ages: [14, 99]
  price: [12, 20]
  involves: [cosmetics]
  icon: hand
  role: treat
  kinds: [consumable]

- id: overnight-moisturizing-gloves
  name: {en: Overnight moisturizing gloves, es: Guantes hidratantes de noche}
  about:
    en: Soft lining works while they sleep.
    es: Su forro suave actúa mientras duerme.
  search: {en: overnight moisturizing gloves, es: guantes hidratantes de noche}
  ages: [14, 99]
  price: [14, 24]
  involves: [cosmetics]
  icon: moon
  role: treat

- id: hand-scrub-and-balm-set
  name: {en: Hand scrub and balm set, es: Set de exfoliante y bálsamo de manos}
  about:
    en: A two-minute ritual by the sink after work.
    es: Un ritual de dos minutos al volver del trabajo.
  search: {en: hand scrub and balm set, es: set exfoliante bálsamo manos}
  ages: [14, 99]
  price: [28, 44]
  involves: [scent, cosmetics]
  icon: hand
  role: treat
  kinds: [consumable]

- id: paraffin-hand-bath
  name: {en: Paraffin hand bath, es: Baño de parafina para manos}
  about:
    en: "The salon's warm wax dip, at home."
    es: "La cera tibia del salón de belleza, en casa."
  search: {en: paraffin hand bath, es: baño de parafina para manos}
  ages: [14, 99]
  price: [42, 70]
  involves: [cosmetics, electronics]
  icon: hand
  role: treat
  appeal: delight

- id: microwavable-slippers
  name: {en: Microwavable slippers, es: Pantuflas para microondas}
  about:
    en: A minute's heating thaws out their toes.
    es: Un minuto de microondas y adiós a los pies fríos.
  search: {en: microwavable slippers, es: pantuflas para microondas}
  ages: [14, 99]
  price: [18, 30]
  icon: footprints
  role: comfort
  kinds: [cosy]

- id: hot-water-bottle-foot-muff
  name: {en: Hot water bottle foot muff, es: Calientapiés con bolsa de agua}
  about:
    en: Both feet slide into one warm pocket.
    es: Los dos pies entran en un bolsillo caliente.
  search: {en: hot water bottle foot muff, es: calientapiés con bolsa de agua}
  ages: [14, 99]
  price: [16, 28]
  icon: heater
  role: comfort
  appeal: delight
  kinds: [cosy]

- id: alpaca-bed-socks
  name: {en: Alpaca bed socks, es: Calcetines de alpaca para dormir}
  about:
    en: "Loose, soft and very warm under the covers."
    es: "Holgados, suaves y muy cálidos bajo las mantas."
  search: {en: alpaca bed socks, es: calcetines de alpaca para dormir}
  ages: [14, 99]
  price: [24, 38]
  involves: [wool, clothing]
  icon: bed
  role: comfort
  kinds: [cosy]

- id: electric-foot-warmer
  name: {en: Electric foot warmer, es: Calientapiés eléctrico}
  about:
    en: A plush heated boot for under the desk.
    es: Una bota mullida y caliente para debajo de la mesa.
  search: {en: electric foot warmer, es: calientapiés eléctrico}
  ages: [14, 99]
  price: [38, 60]
  involves: [electronics]
  icon: heater
  role: comfort
  kinds: [cosy]

- id: earring-storage-book
  name: {en: Earring storage book, es: Libro organizador de aretes}
  about:
    en: Pairs stay together on soft pages.
    es: Los pares quedan juntos en páginas suaves.
  search: {en: earring storage book, es: libro organizador de aretes}
  ages: [14, 99]
  price: [16, 28]
  icon: gem
  role: fix
  appeal: delight
  kinds: [practical]

- id: brass-necklace-stand
  name: {en: Brass necklace stand, es: Soporte de latón para collares}
  about:
    en: Every chain hangs free of the others.
    es: Cada cadena cuelga separada de las demás.
  search: {en: brass necklace stand, es: soporte de latón para collares}
  ages: [14, 99]
  price: [18, 30]
  involves: [decor]
  icon: gem
  role: fix
  kinds: [practical]

- id: ring-holder-necklace
  name: {en: Ring holder necklace, es: Collar portaanillos}
  about:
    en: Holds a ring safely while they wash or work.
    es: Guarda el anillo mientras se lava o trabaja.
  search: {en: ring holder necklace, es: collar portaanillos}
  ages: [14, 99]
  price: [28, 46]
  involves: [jewelry]
  icon: gem
  role: wear

- id: stacking-jewelry-trays
  name: {en: Stacking jewelry trays, es: Bandejas apilables para joyas}
  about:
    en: A lined compartment for each piece.
    es: Un compartimento forrado para cada pieza.
  search: {en: stacking jewelry trays, es: bandejas apilables para joyas}
  ages: [14, 99]
  price: [45, 75]
  icon: gem
  role: fix
  kinds: [practical]

- id: light-up-bedside-pen
  name: {en: Light-up bedside pen, es: Bolígrafo con luz}
  about:
    en: Writes down a 3 a.m. thought without the lamp.
    es: Anota una idea de madrugada sin encender la lámpara.
  search: {en: light-up bedside pen, es: bolígrafo con luz}
  ages: [14, 99]
  price: [12, 20]
  icon: pen
  role: fix
  kinds: [practical]
  needs: [sight]

- id: telescopic-keyring-pen
  name: {en: Telescopic keyring pen, es: Bolígrafo telescópico de llavero}
  about:
    en: A pen that is there whenever their keys are.
    es: Un bolígrafo que va donde vayan las llaves.
  search: {en: telescopic keyring pen, es: bolígrafo telescópico de llavero}
  ages: [14, 99]
  price: [12, 22]
  icon: pen
  role: fix
  kinds: [practical]

- id: leather-index-card-jotter
  name: {en: Leather index card jotter, es: Portafichas de bolsillo de cuero}
  about:
    en: "A fresh card ready on top, used ones tucked inside."
    es: Una ficha limpia encima y las usadas dentro.
  search: {en: leather index card jotter, es: portafichas de bolsillo de cuero}
  ages: [14, 99]
  price: [26, 42]
  involves: [leather]
  icon: notebook-pen
  role: fix
  appeal: delight
  kinds: [practical]

- id: one-button-voice-recorder
  name: {en: One-button voice recorder, es: Grabadora de voz de un botón}
  about:
    en: Takes a thought in a second with no screen to unlock.
    es: Graba una idea al instante sin desbloquear nada.
  search: {en: one-button voice recorder, es: grabadora voz botón}
  ages: [14, 99]
  price: [38, 62]
  involves: [electronics]
  icon: mic
  role: fix
  kinds: [practical]

- id: desk-stretch-card-deck
  name: {en: Desk stretch card deck, es: Cartas de estiramientos de oficina}
  about:
    en: "One card, one minute, between meetings."
    es: Una carta y un minuto entre reuniones.
  search: {en: desk stretch card deck, es: cartas de estiramientos de oficina}
  ages: [14, 99]
  price: [12, 22]
  involves: [exercise]
  icon: activity
  role: fix
  kinds: [practical]
  needs: [sight]

- id: rocking-wooden-footrest
  name: {en: Rocking wooden footrest, es: Reposapiés basculante de madera}
  about:
    en: Keeps the legs quietly moving under the desk.
    es: Mantiene las piernas en movimiento bajo la mesa.
  search: {en: rocking wooden footrest, es: reposapiés basculante de madera}
  ages: [14, 99]
  price: [18, 32]
  icon: footprints
  role: fix
  kinds: [practical]

- id: under-desk-pedal-exerciser
  name: {en: Under-desk pedal exerciser, es: Pedalier para escritorio}
  about:
    en: Turns a long call into a gentle ride.
    es: Convierte una llamada larga en un paseo suave.
  search: {en: under-desk pedal exerciser, es: pedalier para escritorio}
  ages: [14, 99]
  price: [35, 55]
  involves: [exercise]
  icon: bike
  role: gear
  needs: [mobility]

- id: folding-standing-desk-riser
  name: {en: Folding standing desk riser, es: Elevador de escritorio plegable}
  about:
    en: Any table becomes a standing desk for an hour.
    es: Cualquier mesa sirve para trabajar de pie un rato.
  search: {en: folding standing desk riser, es: elevador de escritorio plegable}
  ages: [14, 99]
  price: [50, 90]
  icon: laptop
  role: fix
  appeal: delight
  kinds: [practical]
  needs: [mobility]

- id: wooden-meeting-door-sign
  name: {en: Wooden meeting door sign, es: Cartel de puerta para reuniones}
  about:
    en: A turn of the dial says come in or not now.
    es: Un giro indica si se puede pasar o no.
  search: {en: wooden meeting door sign, es: cartel de puerta para reuniones}
  ages: [14, 99]
  price: [12, 22]
  icon: door-closed
  role: fix
  kinds: [practical]

- id: on-air-light
  name: {en: On Air light, es: Letrero luminoso On Air}
  about:
    en: The household can see when the microphone is live.
    es: Toda la casa ve cuándo está abierto el micrófono.
  search: {en: on air light, es: letrero luminoso on air}
  ages: [14, 99]
  price: [18, 32]
  involves: [electronics, decor]
  icon: radio
  role: fix
  appeal: delight
  kinds: [practical]

- id: usb-busy-light
  name: {en: USB busy light, es: Luz de ocupado USB}
  about:
    en: Turns red during calls.
    es: Se pone roja durante las llamadas.
  search: {en: usb busy light, es: luz de ocupado usb}
  ages: [14, 99]
  price: [32, 52]
  involves: [electronics]
  icon: siren
  role: fix
  kinds: [practical]

- id: noise-cancelling-microphone-headset
  name: {en: Noise-cancelling microphone headset, es: Auriculares con micrófono antirruido}
  about:
    en: Colleagues hear them and not the household.
    es: Sus colegas oyen su voz y no el ruido de casa.
  search: {en: noise-cancelling microphone headset, es: auriculares con micrófono antirruido}
  ages: [14, 99]
  price: [48, 85]
  involves: [electronics]
  icon: headset
  role: fix
  kinds: [practical]
  needs: [hearing]

- id: clamp-on-chair-umbrella
  name: {en: Clamp-on chair umbrella, es: Sombrilla con pinza para silla}
  about:
    en: Shade or shelter with both hands free to clap.
    es: Sombra o refugio con las manos libres para aplaudir.
  search: {en: clamp-on chair umbrella, es: sombrilla con pinza para silla}
  ages: [25, 99]
  price: [18, 30]
  icon: umbrella
  role: fix
  kinds: [practical]

- id: fleece-lined-hand-muff
  name: {en: Fleece-lined hand muff, es: Manguito calientamanos polar}
  about:
    en: What quarterbacks wear between plays.
    es: El que usan los jugadores entre jugada y jugada.
  search: {en: fleece-lined hand muff, es: manguito calientamanos polar}
  ages: [25, 99]
  price: [15, 26]
  icon: hand
  role: comfort

- id: hooded-waterproof-stadium-blanket
  name: {en: Hooded waterproof stadium blanket, es: Manta impermeable con capucha}
  about:
    en: "Fleece inside, rainproof outside, for extra time."
    es: "Polar por dentro e impermeable por fuera, para la prórroga."
  search: {en: hooded waterproof stadium blanket, es: manta impermeable con capucha}
  ages: [25, 99]
  price: [30, 48]
  icon: cloud-rain
  role: comfort
  kinds: [cosy]

- id: heated-stadium-seat
  name: {en: Heated stadium seat, es: Asiento de grada calefactable}
  about:
    en: The warmest place at an eight o'clock kickoff.
    es: El sitio más cálido en un partido a las ocho.
  search: {en: heated stadium seat, es: asiento de grada calefactable}
  ages: [25, 99]
  price: [50, 85]
  involves: [electronics]
  icon: armchair
  role: comfort
  appeal: delight

- id: pocket-packing-puzzle
  name: {en: Pocket packing puzzle, es: Rompecabezas de bolsillo IQ}
  about:
    en: Over a hundred challenges in a lidded case.
    es: Más de cien retos en un estuche con tapa.
  search: {en: pocket packing puzzle, es: rompecabezas de bolsillo iq}
  ages: [14, 99]
  price: [12, 20]
  icon: puzzle
  role: play
  needs: [sight]

- id: telescopic-pocket-stool
  name: {en: Telescopic pocket stool, es: Taburete telescópico portátil}
  about:
    en: A disc that twists open into a seat.
    es: Un disco que se abre y se vuelve asiento.
  search: {en: telescopic pocket stool, es: taburete telescópico portátil}
  ages: [14, 99]
  price: [18, 30]
  icon: armchair
  role: fix
  kinds: [practical]

- id: magnetic-travel-word-game
  name: {en: Magnetic travel word game, es: Juego de palabras magnético de viaje}
  about:
    en: Tiles stay put when their name is called.
    es: Las fichas no se mueven si hay que levantarse.
  search: {en: magnetic travel word game, es: juego palabras magnético viaje}
  ages: [14, 99]
  price: [22, 36]
  icon: puzzle
  role: play
  needs: [sight]

- id: pocket-e-ink-reader
  name: {en: Pocket e-ink reader, es: Lector de tinta electrónica de bolsillo}
  about:
    en: A shelf of books that fits a coat pocket.
    es: Una estantería que cabe en el bolsillo del abrigo.
  search: {en: pocket e-ink reader, es: lector tinta electrónica bolsillo}
  ages: [14, 99]
  price: [60, 99]
  involves: [electronics]
  icon: book-open
  role: read
  appeal: delight
  needs: [sight]

- id: one-handed-bottle-opener
  name: {en: One-handed bottle opener, es: Abrebotellas de una mano}
  about:
    en: A squeeze lifts the cap and a magnet holds it.
    es: Un apretón quita la tapa y un imán la sujeta.
  search: {en: one-handed bottle opener, es: abrebotellas de una mano}
  ages: [14, 99]
  price: [12, 20]
  involves: [kitchen]
  icon: hand
  role: fix
  kinds: [practical]

- id: gravity-salt-and-pepper-mills
  name: {en: Gravity salt and pepper mills, es: Molinillos eléctricos por gravedad}
  about:
    en: They grind as soon as they are tipped.
    es: Muelen con solo inclinarlos.
  search: {en: gravity salt and pepper mills, es: molinillos eléctricos por gravedad}
  ages: [14, 99]
  price: [18, 32]
  involves: [electronics, kitchen]
  icon: chef-hat
  role: fix
  kinds: [practical]

- id: one-touch-electric-can-opener
  name: {en: One-touch electric can opener, es: Abrelatas eléctrico automático}
  about:
    en: Walks round the can by itself.
    es: Recorre la lata por sí solo.
  search: {en: one-touch electric can opener, es: abrelatas eléctrico automático}
  ages: [14, 99]
  price: [22, 36]
  involves: [electronics, kitchen]
  icon: hand
  role: fix
  kinds: [practical]

- id: one-handed-chopping-board
  name: {en: One-handed chopping board, es: Tabla de cortar para una mano}
  about:
    en: Spikes and a clamp do the holding.
    es: Unos pinchos y una pinza se encargan de sujetar.
  search: {en: one-handed chopping board, es: tabla cortar mano}
  ages: [14, 99]
  price: [45, 80]
  involves: [kitchen]
  icon: chef-hat
  role: fix
  appeal: delight
  kinds: [practical]

- id: prism-glasses-for-lying-down
  name: {en: Prism glasses for lying down, es: Gafas de prisma para leer en la cama}
  about:
    en: Show the book or TV while they face the ceiling.
    es: Muestran el libro o la tele mirando al techo.
  search: {en: prism glasses for lying down, es: gafas prisma leer cama}
  ages: [14, 99]
  price: [12, 22]
  icon: glasses
  role: fix
  appeal: delight
  kinds: [practical]
  needs: [sight]

- id: long-straw-drinking-bottle
  name: {en: Long-straw drinking bottle, es: Botella con tubo flexible largo}
  about:
    en: A sip of water without sitting up.
    es: Un sorbo de agua sin incorporarse.
  search: {en: long-straw drinking bottle, es: botella con tubo flexible largo}
  ages: [14, 99]
  price: [14, 26]
  icon: glass-water
  role: fix
  kinds: [practical]

- id: tilting-bed-table
  name: {en: Tilting bed table, es: Mesa de cama inclinable}
  about:
    en: Holds a book or laptop at any angle.
    es: Sostiene el libro o el portátil en cualquier ángulo.
  search: {en: tilting bed table, es: mesa de cama inclinable}
  ages: [14, 99]
  price: [30, 48]
  icon: bed
  role: fix
  kinds: [practical]

- id: ceiling-mini-projector
  name: {en: Ceiling mini projector, es: Miniproyector giratorio para techo}
  about:
    en: Puts the film where they are already looking.
    es: Pone la película donde ya está mirando.
  search: {en: ceiling mini projector, es: miniproyector giratorio para techo}
  ages: [14, 99]
  price: [55, 90]
  involves: [screens, electronics]
  icon: projector
  role: comfort
  appeal: delight
  needs: [sight]

- id: hollow-book-secret-stash
  name: {en: Hollow book for a secret stash, es: Libro hueco con escondite}
  about:
    en: One place in the house that nobody else will open.
    es: Un rincón de la casa que nadie más abrirá.
  search: {en: hollow book secret stash, es: libro hueco con escondite}
  ages: [20, 99]
  price: [14, 26]
  icon: book-lock
  role: fix
  appeal: delight
  kinds: [funny, practical]

- id: twenty-minute-beeswax-candles
  name: {en: Twenty-minute beeswax candles, es: Velas de cera de veinte minutos}
  about:
    en: The door stays shut until the flame goes out.
    es: La puerta sigue cerrada hasta que se apaga la llama.
  search: {en: twenty-minute beeswax candles, es: velas cera veinte minutos}
  ages: [20, 99]
  price: [18, 30]
  involves: [candles]
  icon: flame
  role: treat
  appeal: delight

- id: teapot-and-cup-for-one
  name: {en: Teapot and cup for one, es: Tetera con taza individual}
  about:
    en: Pointedly not big enough to share.
    es: Tan pequeña que no se puede compartir.
  search: {en: teapot and cup for one, es: tetera con taza individual}
  ages: [20, 99]
  price: [24, 40]
  involves: [kitchen, mugs]
  icon: coffee
  role: comfort

- id: flotation-tank-hour
  name: {en: Flotation tank hour, es: Sesión en tanque de flotación}
  about:
    en: Sixty minutes in which nobody can ask for anything.
    es: Sesenta minutos en los que nadie puede pedirle nada.
  search: {en: flotation tank hour, es: sesión en tanque de flotación}
  ages: [20, 99]
  price: [55, 90]
  involves: [outings]
  form: experience
  icon: droplets
  role: treat

- id: stuffed-animal-beanbag-cover
  name: {en: Stuffed animal beanbag cover, es: Puf para guardar peluches}
  about:
    en: Forty soft toys become one seat.
    es: Cuarenta peluches se convierten en un asiento.
  search: {en: stuffed animal beanbag cover, es: puf para guardar peluches}
  ages: [20, 99]
  price: [18, 30]
  icon: armchair
  role: fix
  appeal: delight
  kinds: [practical]

- id: toy-brick-scoop
  name: {en: Toy brick scoop, es: Recogedor de piezas de juguete}
  about:
    en: Sweeps up small pieces before bare feet find them.
    es: Recoge las piezas antes de que las pise alguien.
  search: {en: toy brick scoop, es: recogedor de piezas de juguete}
  ages: [20, 99]
  price: [14, 26]
  icon: toy-brick
  role: fix
  kinds: [practical]

- id: giant-cotton-rope-basket
  name: {en: Giant cotton rope basket, es: Cesta grande de cuerda de algodón}
  about:
    en: Swallows the day's mess and suits the living room.
    es: Se traga el desorden del día y luce en la sala.
  search: {en: giant cotton rope basket, es: cesta grande cuerda algodón}
  ages: [20, 99]
  price: [26, 42]
  involves: [decor]
  icon: package
  role: fix
  kinds: [practical]

- id: storage-ottoman-bench
  name: {en: Storage ottoman bench, es: Banco puf con almacenaje}
  about:
    en: The room is for grown-ups again once the lid shuts.
    es: "Al cerrar la tapa, la sala vuelve a ser de adultos."
  search: {en: storage ottoman bench, es: banco puf con almacenaje}
  ages: [20, 99]
  price: [45, 80]
  icon: sofa
  role: fix
  kinds: [practical]
  needs: [space]

- id: front-opening-kids-art-frame
  name: {en: Front-opening kids' art frame, es: Marco abatible para dibujos infantiles}
  about:
    en: Shows the newest and stores a hundred behind it.
    es: Muestra el último y guarda cien detrás.
  search: {en: front-opening kids' art frame, es: marco abatible para dibujos infantiles}
  ages: [22, 99]
  price: [16, 28]
  involves: [decor]
  icon: frame
  role: display
  appeal: delight
  needs: [sight]

- id: childrens-art-portfolio
  name: {en: Children's art portfolio, es: Carpeta archivadora de dibujos infantiles}
  about:
    en: A big pocket for each school year.
    es: Un bolsillo grande para cada curso.
  search: {en: children's art portfolio, es: carpeta archivadora de dibujos infantiles}
  ages: [22, 99]
  price: [16, 28]
  icon: folder
  role: keepsake

- id: keyring-engraved-childs-drawing
  name: {en: Keyring engraved with a child's drawing, es: Llavero grabado con un dibujo infantil}
  about:
    en: "The best one of all, in steel, to carry about."
    es: "El mejor de todos, en acero, para llevarlo encima."
  search: {en: keyring engraved child's drawing, es: llavero grabado dibujo infantil}
  ages: [22, 99]
  price: [22, 38]
  icon: key
  role: keepsake
  kinds: [personal]

- id: hardback-book-of-kids-artwork
  name: {en: Hardback book of kids' artwork, es: Fotolibro de dibujos infantiles}
  about:
    en: Turns the whole pile into one volume.
    es: Convierte todo el montón en un solo tomo.
  search: {en: hardback book of kids' artwork, es: fotolibro de dibujos infantiles}
  ages: [22, 99]
  price: [42, 70]
  icon: book-image
  role: keepsake
  appeal: delight
  kinds: [personal]
  needs: [sight]

- id: squishy-animal-night-light
  name: {en: Squishy animal night light, es: Luz nocturna blanda de animal}
  about:
    en: A soft glow they can hug and carry to the bathroom.
    es: Una luz blanda para abrazar y llevar al baño.
  search: {en: squishy animal night light, es: luz nocturna blanda de animal}
  ages: [2, 10]
  price: [14, 26]
  involves: [electronics]
  icon: moon
  role: comfort
  needs: [sight]

- id: orion-dark-picture-book
  name: {en: Orion and the Dark picture book, es: Álbum ilustrado sobre el miedo a la oscuridad}
  about:
    en: A small worrier finds that the night is friendly.
    es: Un cuento para descubrir que la noche es amiga.
  search: {en: orion dark picture book, es: álbum ilustrado sobre miedo oscuridad}
  ages: [3, 8]
  price: [12, 20]
  involves: [books]
  icon: book-open
  role: read
  needs: [sight]

- id: star-projecting-plush-turtle
  name: {en: Star-projecting plush turtle, es: Tortuga de peluche proyectora}
  about:
    en: Fills the ceiling with stars until they drop off.
    es: Llena el techo de estrellas hasta que se duerme.
  search: {en: star-projecting plush turtle, es: tortuga de peluche proyectora}
  ages: [2, 8]
  price: [28, 44]
  involves: [electronics, toys]
  icon: star
  role: comfort
  appeal: delight
  needs: [sight]

- id: bed-tent-with-fairy-lights
  name: {en: Bed tent with fairy lights, es: Tienda de cama con luces}
  about:
    en: "Turns the bed into a snug, glowing den."
    es: Convierte la cama en un refugio iluminado.
  search: {en: bed tent with fairy lights, es: tienda de cama con luces}
  ages: [3, 10]
  price: [42, 70]
  icon: tent
  role: comfort

- id: floating-cork-keyring
  name: {en: Floating cork keyring, es: Llavero flotante de corcho}
  about:
    en: Keys bob back up when they go over the side.
    es: Las llaves flotan si caen por la borda.
  search: {en: floating cork keyring, es: llavero flotante de corcho}
  ages: [18, 99]
  price: [10, 18]
  icon: key
  role: fix
  kinds: [practical]

- id: cotton-galley-fruit-hammock
  name: {en: Cotton galley fruit hammock, es: Hamaca de red para fruta}
  about:
    en: Swings the produce clear of a tiny worktop.
    es: Cuelga la fruta y libera la encimera.
  search: {en: cotton galley fruit hammock, es: hamaca de red para fruta}
  ages: [18, 99]
  price: [14, 24]
  involves: [kitchen]
  icon: apple
  role: fix
  kinds: [practical]

- id: retrieval-magnet-with-rope
  name: {en: Retrieval magnet with rope, es: Imán de rescate con cuerda}
  about:
    en: Fishes dropped tools back out of the water.
    es: Rescata del agua las herramientas caídas.
  search: {en: retrieval magnet with rope, es: imán de rescate con cuerda}
  ages: [18, 99]
  price: [24, 40]
  icon: magnet
  role: fix
  appeal: delight
  kinds: [practical]

- id: rechargeable-brass-cabin-lantern
  name: {en: Rechargeable brass cabin lantern, es: Farol de latón recargable}
  about:
    en: Warm evening light that spares the boat's batteries.
    es: Luz cálida que no gasta las baterías del barco.
  search: {en: rechargeable brass cabin lantern, es: farol de latón recargable}
  ages: [18, 99]
  price: [48, 85]
  involves: [electronics]
  icon: lamp
  role: comfort
  appeal: delight
  kinds: [cosy]

- id: rechargeable-clip-fan
  name: {en: Rechargeable clip fan, es: Ventilador recargable con pinza}
  about:
    en: Moves the air over the bed with the engine off.
    es: Mueve el aire sobre la cama con el motor apagado.
  search: {en: rechargeable clip fan, es: ventilador recargable con pinza}
  ages: [18, 99]
  price: [18, 30]
  involves: [electronics]
  icon: fan
  role: fix
  kinds: [practical]

- id: scrubbing-laundry-wash-bag
  name: {en: Scrubbing laundry wash bag, es: Bolsa de lavado portátil}
  about:
    en: Does a small load between launderettes.
    es: Lava unas prendas entre lavandería y lavandería.
  search: {en: scrubbing laundry wash bag, es: bolsa de lavado portátil}
  ages: [18, 99]
  price: [18, 34]
  icon: shirt
  role: fix
  kinds: [practical]

- id: rechargeable-camp-shower
  name: {en: Rechargeable camp shower, es: Ducha portátil recargable}
  about:
    en: Turns a bucket of warm water into a real shower.
    es: Convierte un cubo de agua tibia en una ducha.
  search: {en: rechargeable camp shower, es: ducha portátil recargable}
  ages: [18, 99]
  price: [28, 46]
  involves: [electronics]
  icon: shower-head
  role: fix
  kinds: [practical]

- id: omnia-stovetop-oven
  name: {en: Omnia stovetop oven, es: Horno Omnia}
  about:
    en: Bakes bread and lasagna on a single burner.
    es: Hace pan y lasaña en un solo fuego.
  search: {en: omnia stovetop oven, es: horno omnia}
  ages: [18, 99]
  price: [55, 85]
  involves: [kitchen]
  icon: cooking-pot
  role: gear
  appeal: delight

- id: zippered-dust-door
  name: {en: Zippered dust door, es: Puerta antipolvo con cremallera}
  about:
    en: Keeps one room clean enough to live in.
    es: Mantiene una habitación limpia para vivir.
  search: {en: zippered dust door, es: puerta antipolvo con cremallera}
  ages: [20, 99]
  price: [16, 28]
  icon: door-closed
  role: fix
  kinds: [practical]

- id: home-renovation-journal
  name: {en: Home renovation journal, es: Diario de reforma}
  about:
    en: "Holds swatches, measurements and the before photos."
    es: "Guarda muestras, medidas y las fotos del antes."
  search: {en: home renovation journal, es: diario de reforma}
  ages: [20, 99]
  price: [16, 28]
  icon: notebook-pen
  role: keepsake
  needs: [sight]

- id: electric-skillet-with-lid
  name: {en: Electric skillet with lid, es: Sartén eléctrica con tapa}
  about:
    en: Cooks a real dinner wherever there is a socket.
    es: Prepara una cena de verdad donde haya un enchufe.
  search: {en: electric skillet with lid, es: sartén eléctrica con tapa}
  ages: [20, 99]
  price: [30, 48]
  involves: [electronics, kitchen]
  icon: cooking-pot
  role: fix
  kinds: [practical]

- id: portable-induction-hob
  name: {en: Portable induction hob, es: Placa de inducción portátil}
  about:
    en: A working kitchen on any trestle table.
    es: Una cocina en marcha sobre cualquier tablero.
  search: {en: portable induction hob, es: placa de inducción portátil}
  ages: [20, 99]
  price: [50, 80]
  involves: [electronics, kitchen]
  icon: cooking-pot
  role: fix
  appeal: delight
  kinds: [practical]

- id: long-handled-spider-catcher
  name: {en: Long-handled spider catcher, es: Atrapa arañas de mango largo}
  about:
    en: Soft bristles carry the visitor out at arm's length.
    es: Sus cerdas suaves sacan al visitante a distancia.
  search: {en: long-handled spider catcher, es: atrapa arañas de mango largo}
  ages: [14, 99]
  price: [14, 24]
  icon: bug
  role: fix
  appeal: delight
  kinds: [practical]

- id: magnetic-door-screen
  name: {en: Magnetic door screen, es: Mosquitera magnética para puerta}
  about:
    en: Lets air in and snaps shut behind them.
    es: Deja pasar el aire y se cierra sola.
  search: {en: magnetic door screen, es: mosquitera magnética para puerta}
  ages: [14, 99]
  price: [16, 28]
  icon: door-closed
  role: fix
  kinds: [practical]

- id: handheld-bug-vacuum
  name: {en: Handheld bug vacuum, es: Aspirador de insectos de mano}
  about:
    en: Whisks it into a tube to be let go outside.
    es: Lo atrapa en un tubo para soltarlo fuera.
  search: {en: handheld bug vacuum, es: aspirador de insectos de mano}
  ages: [14, 99]
  price: [24, 38]
  involves: [electronics]
  icon: bug
  role: fix
  kinds: [practical]

- id: pop-up-bed-net-with-floor
  name: {en: Pop-up bed net with floor, es: Mosquitera de cama cerrada}
  about:
    en: "Zips shut all round, so nothing gets in at night."
    es: Se cierra por completo y de noche no entra nada.
  search: {en: pop-up bed net with floor, es: mosquitera de cama cerrada}
  ages: [14, 99]
  price: [38, 60]
  icon: tent
  role: fix
  kinds: [practical]

- id: terracotta-watering-ollas
  name: {en: Terracotta watering ollas, es: Ollas de riego de barro}
  about:
    en: Buried pots seep water to the roots for days.
    es: "Enterradas, sueltan agua a las raíces durante días."
  search: {en: terracotta watering ollas, es: ollas de riego de barro}
  ages: [14, 99]
  price: [18, 32]
  icon: amphora
  role: fix
  appeal: delight
  kinds: [practical]

- id: terracotta-bottle-spikes
  name: {en: Terracotta bottle spikes, es: Conos de riego de terracota}
  about:
    en: An upturned bottle waters a pot all week.
    es: Una botella invertida riega la maceta toda la semana.
  search: {en: terracotta bottle spikes, es: conos de riego de terracota}
  ages: [14, 99]
  price: [14, 24]
  icon: droplets
  role: fix
  kinds: [practical]

- id: programmable-hose-timer
  name: {en: Programmable hose timer, es: Programador de riego para grifo}
  about:
    en: Waters at dawn whether they are home or not.
    es: "Riega al amanecer, esté o no en casa."
  search: {en: programmable hose timer, es: programador de riego para grifo}
  ages: [14, 99]
  price: [28, 46]
  involves: [electronics]
  icon: timer
  role: fix
  kinds: [practical]
  needs: [space]

- id: solar-drip-irrigation-kit
  name: {en: Solar drip irrigation kit, es: Kit de riego por goteo solar}
  about:
    en: Feeds a dozen pots from one bucket.
    es: Riega una docena de macetas desde un cubo.
  search: {en: solar drip irrigation kit, es: kit riego goteo solar}
  ages: [14, 99]
  price: [40, 65]
  involves: [electronics]
  icon: sun
  role: fix
  kinds: [practical]
