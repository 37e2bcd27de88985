# Small needs that people describe in place of a hobby. Their cues find them in a request.
cold coffee:
  name: {en: drinks always go cold, es: se le enfría el café}
  is_everyday: true
  cues:
    - "coffee/tea/cuppa + goes cold/go cold/gone cold/going cold/gets cold/stone cold/lukewarm/reheats/reheating/microwaves"
    - "never finishes/forgets/abandons + coffee/tea/cuppa"
    - "cafe/taza/infusion + enfria/queda frio/recalienta/recalentando"
  because: {en: It keeps a drink hot until they remember it., es: Mantiene la bebida caliente hasta que se acuerda de ella.}
  queries: {en: [vacuum steel mug with lid, quilted teapot cosy, double-walled steel french press], es: [taza térmica de acero con tapa, cubretetera acolchado, prensa francesa térmica de acero]}
  gifts: {vacuum-steel-mug-with-lid, quilted-teapot-cosy, double-walled-steel-french-press, self-heating-mug, desk-mug-warmer, leakproof-commuter-tumbler}

loses glasses:
  name: {en: always mislays their glasses, es: siempre pierde las gafas}
  is_everyday: true
  cues:
    - "glasses/specs/spectacles/readers + loses/losing/lost/misplaces/mislays/hunting for/looking for/can't find"
    - "glasses/specs + on her head/on his head/sits on"
    - "gafas/lentes/anteojos + pierde/perdiendo/buscando/no encuentra"
  because: {en: It keeps their glasses where they can find them., es: Deja sus gafas donde pueda encontrarlas.}
  queries: {en: [carved wooden glasses stand, magnetic glasses holder pin, leather glasses neck pouch], es: [soporte de madera para gafas, broche magnético para gafas, funda de cuero colgante para gafas]}
  gifts: {carved-wooden-glasses-stand, magnetic-glasses-holder-pin, leather-glasses-neck-pouch, bluetooth-tracker-for-glasses, catch-all-valet-tray}

smudged glasses:
  name: {en: glasses always smudged or fogged, es: lleva las gafas sucias o empañadas}
  is_everyday: true
  cues:
    - "glasses/specs/spectacles + smudged/smeared/filthy/dirty/fog/fogs/fogging/steam up"
    - "glasses/specs + wipes/wiping/cleans"
    - "gafas/lentes/anteojos + sucias/sucios/empanan/manchadas/limpiando"
  because: {en: It keeps their lenses clear., es: Mantiene limpios sus cristales.}
  queries: {en: [carbon eyeglass cleaner, fine-art microfiber lens cloths, anti-fog lens care kit], es: [limpiador de gafas de carbono, gamuzas de gafas con obras de arte, kit antivaho para gafas]}
  gifts: {carbon-eyeglass-cleaner, fine-art-microfiber-lens-cloths, anti-fog-lens-care-kit, ultrasonic-eyeglass-cleaner}

mosquitoes:
  name: {en: gets eaten by mosquitoes, es: le pican los mosquitos}
  is_everyday: true
  cues:
    - "mosquito/mosquitoes/midges/mozzies + bitten/bite/eaten/magnet/love/plagued/hates"
    - "eaten alive + garden/porch/summer/outside/bugs"
    - "mosquitos/zancudos + pican/comen/acribillan/devoran/odia"
  because: {en: It helps keep biting insects away., es: Ayuda a mantener lejos a los mosquitos.}
  queries: {en: [ceramic mosquito coil holder, tabletop insect fans, patio mosquito repeller], es: [portaespirales de cerámica, ventiladores espantainsectos de mesa, ahuyentador de mosquitos thermacell]}
  gifts: {ceramic-mosquito-coil-holder, tabletop-insect-fans, patio-mosquito-repeller, cotton-mosquito-net-canopy}

squirrel raids:
  name: {en: squirrels raid the bird feeder, es: las ardillas le vacían el comedero}
  is_everyday: true
  cues:
    - "squirrel + feeder/seed/birdseed"
    - "squirrel + war/battle/feud/nemesis/steal/stealing/raid"
    - "ardilla + comedero/roban/guerra/semillas"
  because: {en: It saves the seed for the birds., es: Reserva las semillas para los pájaros.}
  queries: {en: [squirrel baffle dome, squirrel picnic table feeder, caged songbird feeder], es: [cúpula antiardillas para comedero, mesita comedero para ardillas, comedero con jaula antiardillas]}
  gifts: {squirrel-baffle-dome, squirrel-picnic-table-feeder, caged-songbird-feeder, weight-closing-squirrel-proof-feeder}

slugs:
  name: {en: slugs eat their plants, es: las babosas se comen sus plantas}
  is_everyday: true
  cues:
    - "slug/snail + eat/eating/ate/eaten/war/battle/destroy"
    - "slug/snail + hosta/lettuce/seedling/dahlia"
    - "babosas/caracoles + lechugas/plantas/huerto/guerra"
  because: {en: It puts a barrier between slugs and seedlings., es: Pone una barrera entre las babosas y los brotes.}
  queries: {en: [copper slug rings, garden bell cloches, fine mesh grow tunnel], es: [aros de cobre antibabosas, campanas protectoras para plantas, túnel de malla para huerto]}
  gifts: {copper-slug-rings, garden-bell-cloches, fine-mesh-grow-tunnel, raised-salad-planter-on-legs}

kills plants:
  name: {en: can't keep plants alive, es: se le mueren las plantas}
  is_everyday: true
  cues:
    - "kills/killed/killing/forgets to water/overwaters + plant/houseplant/cactus/succulent"
    - black thumb/brown thumb/plant killer
    - "planta/cactus + se le mueren/se le secan/olvida regar/mata"
  because: {en: It forgives a forgotten watering., es: Perdona que se olvide de regar.}
  queries: {en: [self-watering ceramic pot, crocheted potted plant, potted zz plant], es: [maceta de cerámica con autorriego, planta de ganchillo en maceta, zamioculca en maceta]}
  gifts: {self-watering-ceramic-pot, crocheted-potted-plant, potted-zz-plant, self-watering-herb-garden-with-light, glass-watering-globes, hardy-pothos, closed-moss-terrarium-kit, brick-bonsai-tree}

pet hair:
  name: {en: pet hair on everything, es: tiene pelos de mascota por todas partes}
  is_everyday: true
  cues:
    - "dog hair/cat hair/pet hair/fur + covered/everywhere/everything/sofa/couch/clothes"
    - "dog/cat/husky/retriever/labrador + sheds/shedding/moults/moulting"
    - "pelos + perro/gato + lleno/llena/sofa/ropa/todas partes"
  because: {en: It keeps fur off clothes and furniture., es: Quita el pelo de la ropa y los muebles.}
  queries: {en: [rubber pet hair broom, pearwood lint brush, washable pet sofa throw], es: [escoba de goma para pelos, cepillo de ropa de madera de peral, manta de sofá lavable para mascotas]}
  gifts: {rubber-pet-hair-broom, pearwood-lint-brush, washable-pet-sofa-throw, pet-grooming-vacuum, reusable-pet-hair-roller, robot-vacuum}

muddy dog:
  name: {en: the dog brings in mud, es: el perro le llena todo de barro}
  is_everyday: true
  cues:
    - "dog/puppy/spaniel/labrador/retriever + mud/muddy/puddle/soaking"
    - muddy paws/wet dog
    - "perro/perra/cachorro + barro/lodo/charcos/embarrado"
  because: {en: It stops the mud at the door., es: Detiene el barro en la puerta.}
  queries: {en: [dog paw washer cup, chenille dog drying mitts, mud-trapping dog doormat], es: [limpiador de patas para perro, manoplas de secado para perro, felpudo absorbente para perros]}
  gifts: {dog-paw-washer-cup, chenille-dog-drying-mitts, mud-trapping-dog-doormat, portable-dog-shower}

cat on keyboard:
  name: {en: the cat takes over the desk, es: el gato le ocupa el escritorio}
  is_everyday: true
  cues:
    - "cat/kitten + keyboard/laptop"
    - "cat/kitten + zoom/video calls/meetings/desk"
    - "gato/gata + teclado/portatil/escritorio/videollamadas"
  because: {en: It gives the cat a better place than the keyboard., es: Ofrece al gato un sitio mejor que el teclado.}
  queries: {en: [cat scratcher laptop, self-warming cat mat, acrylic keyboard bridge], es: [rascador con forma de portátil, manta autocalentable para gato, puente acrílico protector de teclado]}
  gifts: {cat-scratcher-laptop, self-warming-cat-mat, acrylic-keyboard-bridge, clamp-on-desk-cat-bed, cat-window-hammock}

early pet:
  name: {en: a pet wakes them for breakfast, es: su mascota le despierta para comer}
  is_everyday: true
  cues:
    - "cat/kitten + wakes/waking/woken + food/breakfast/fed/am/dawn/early"
    - "cat + 4am/5am/3am"
    - "gato/gata + despierta + madrugada/comer/comida/temprano"
  because: {en: It keeps the pet busy or fed while they sleep., es: Entretiene o alimenta a su mascota mientras duerme.}
  queries: {en: [hunting feeder mice for cats, timed two-meal pet dish, cat food puzzle tower], es: [ratones dispensadores para gatos, comedero con temporizador de dos tomas, torre comedero interactivo para gato]}
  gifts: {hunting-feeder-mice-for-cats, timed-two-meal-pet-dish, cat-food-puzzle-tower, programmable-pet-feeder, cat-treat-puzzle-board}

snoring partner:
  name: {en: sleeps beside a snorer, es: duerme junto a alguien que ronca}
  is_everyday: true
  cues:
    - "snores/snoring/snore + awake/wakes/sleep/spare room"
    - i snore/my snoring/husband snores/wife snores/partner snores
    - "ronco/ronquidos/ronca + dormir/duerme/despierta"
  because: {en: It softens the noise from the next pillow., es: Suaviza el ruido de la almohada de al lado.}
  queries: {en: [side-sleeper silicone earplugs, under-pillow speaker, ear-covering silk sleep mask], es: [tapones de silicona para dormir de lado, altavoz de almohada, antifaz de seda que cubre las orejas]}
  gifts: {side-sleeper-silicone-earplugs, under-pillow-speaker, ear-covering-silk-sleep-mask, low-profile-sleep-earbuds, white-noise-machine, sleep-headband-headphones}

noisy home:
  name: {en: has noisy neighbors or housemates, es: tiene vecinos o compañeros ruidosos}
  is_everyday: true
  cues:
    - "noisy/loud/rowdy + neighbor/neighbour/housemate/roommate/flatmate/street/dorm"
    - thin walls/paper thin/traffic noise/construction next door
    - "vecinos/companeros/calle + ruidosos/ruido/ruidosa"
  because: {en: It wins back some quiet., es: Le devuelve algo de silencio.}
  queries: {en: [weighted door draft stopper, pocket brown noise machine, adjustable noise-reducing earplugs], es: [burlete de tela con peso, máquina de ruido marrón portátil, tapones con reducción de ruido ajustable]}
  gifts: {weighted-door-draft-stopper, pocket-brown-noise-machine, adjustable-noise-reducing-earplugs, heavy-sound-dampening-curtains, white-noise-machine, soft-filter-earplugs, everyday-noise-cancelling-headphones}

heavy sleeper:
  name: {en: sleeps through alarms, es: no oye el despertador}
  is_everyday: true
  cues:
    - "alarm + sleeps through/sleep through/slept through/snooze/snoozes/never hears"
    - oversleeps/oversleeping/impossible to wake/hits snooze
    - "despertador/alarma + no oye/no escucha/pospone/apaga"
    - se le pegan las sabanas
  because: {en: It makes waking up hard to dodge., es: Hace difícil seguir durmiendo.}
  queries: {en: [twin-bell alarm clock, target-shooting alarm clock, runaway alarm clock on wheels], es: [despertador de doble campana, despertador con diana, despertador con ruedas]}
  gifts: {twin-bell-alarm-clock, target-shooting-alarm-clock, runaway-alarm-clock-on-wheels, step-on-rug-alarm-clock, vibrating-alarm-clock, sunrise-wake-up-light}

rises in the dark:
  name: {en: gets up while others sleep, es: se levanta cuando los demás duermen}
  is_everyday: true
  cues:
    - "without waking/not to wake/tiptoes/creeps around + morning/bed/house/night/early"
    - "dressed/dresses/stumbles/stubs + in the dark"
    - "sin despertar/a oscuras/de puntillas + levanta/viste/madruga"
  because: {en: It lets them move about without waking the house., es: Le deja moverse sin despertar a nadie.}
  queries: {en: [under-bed motion light, motion-sensing wardrobe lights, silent wrist alarm], es: [luz con sensor para debajo de la cama, luces de armario con sensor, despertador de pulsera silencioso]}
  gifts: {under-bed-motion-light, motion-sensing-wardrobe-lights, silent-wrist-alarm, wooden-valet-stand, vibrating-reminder-watch, amber-clip-on-book-light}

reads in bed:
  name: {en: reads while a partner sleeps, es: lee en la cama mientras otro duerme}
  is_everyday: true
  cues:
    - "reads/reading + light on/lamp on/keeps me awake/keeps me up/torch/flashlight"
    - "reads/reading + in bed + late/night/asleep"
    - "lee/leyendo + cama + luz/noche/tarde"
  because: {en: It makes late reading easy on both sides of the bed., es: Hace cómoda la lectura nocturna para los dos.}
  queries: {en: [neck reading light, wooden bedside book rest, bedside pocket in thick felt], es: [luz de lectura de cuello, reposalibros triangular de madera, organizador de cama de fieltro]}
  gifts: {neck-reading-light, wooden-bedside-book-rest, bedside-pocket-in-thick-felt, narrow-beam-bedside-reading-lamp, amber-clip-on-book-light, page-turner-remote, backrest-reading-pillow}

blanket thief:
  name: {en: fights over the covers, es: pelea por las mantas}
  is_everyday: true
  cues:
    - "steals/hogs/stealing/hogging + duvet/covers/blanket/comforter"
    - blanket hog/duvet hog/cover hog
    - "roba/quita/acapara + manta/edredon/cobija/sabanas"
  because: {en: It ends the nightly tug of war., es: Acaba con el tira y afloja de cada noche.}
  queries: {en: [bed cover anchor straps, name-embroidered fleece blanket, single quilt of their own], es: [sujetadores de edredón para cama, manta polar bordada con nombre, edredón individual ligero]}
  gifts: {bed-cover-anchor-straps, name-embroidered-fleece-blanket, single-quilt-of-their-own, giant-ten-foot-blanket}

rainy commute:
  name: {en: keeps getting soaked, es: siempre acaba bajo la lluvia}
  is_everyday: true
  cues:
    - "soaked/drenched/soaking/sodden + rain/work/commute/walks/arrives"
    - "rains + constantly/all the time/every day/always"
    - "empapado/empapada/se moja + lluvia/llega/trabajo"
    - "llueve + siempre/mucho/todo el"
  because: {en: It makes wet days less of a misery., es: Hace más llevaderos los días de lluvia.}
  queries: {en: [reflective backpack rain cover, clear dome umbrella, packable rain cape], es: [funda de lluvia reflectante para mochila, paraguas transparente de cúpula, capa de lluvia plegable]}
  gifts: {reflective-backpack-rain-cover, clear-dome-umbrella, packable-rain-cape, waterproof-roll-top-backpack, windproof-compact-umbrella, portable-boot-dryers}

icy car:
  name: {en: scrapes ice off the car, es: rasca el hielo del auto}
  is_everyday: true
  cues:
    - "scrape/scrapes/scraping/defrost/defrosting + car/windshield/windscreen"
    - "car/windshield/windscreen + frost/frozen/iced/snowed in"
    - "parabrisas/coche/auto + hielo/escarcha/congelado"
  because: {en: It shortens frosty mornings at the car., es: Acorta las mañanas de escarcha junto al auto.}
  queries: {en: [fleece-lined ice scraper mitt, magnetic windshield frost cover, telescopic car snow broom], es: [rascador de hielo con manopla, cubreparabrisas magnético antihielo, cepillo de nieve telescópico para auto]}
  gifts: {fleece-lined-ice-scraper-mitt, magnetic-windshield-frost-cover, telescopic-car-snow-broom, heated-car-seat-cover}

messy car:
  name: {en: the car is always a mess, es: lleva el auto hecho un desastre}
  is_everyday: true
  cues:
    - "car/minivan + a mess/messy/crumbs/wrappers/a tip/rubbish/trash"
    - "boot/trunk + groceries/shopping + roll/rolling/rolls"
    - "coche/auto/carro + migas/desastre/basura/desordenado"
  because: {en: It gives the clutter in the car somewhere to go., es: Pone orden en el auto.}
  queries: {en: [leakproof car bin, folding trunk organizer, cordless car vacuum], es: [papelera impermeable para auto, organizador plegable de maletero, aspirador inalámbrico para auto]}
  gifts: {leakproof-car-bin, folding-trunk-organizer, cordless-car-vacuum, car-interior-detailing-voucher, car-seat-gap-organizer, car-detailing-brushes}

eats in car:
  name: {en: eats meals in the car, es: come en el auto}
  is_everyday: true
  cues:
    - "eats/eating/lunch/lunches + in the car/in his car/in her car/in his van/in his truck/in her van/in the cab"
    - "lunch + dashboard/steering wheel"
    - "come/almuerza/comiendo + en el coche/en el auto/en el camion/en la furgoneta"
  because: {en: It turns the driver's seat into a decent lunch spot., es: Convierte el asiento en un buen sitio para comer.}
  queries: {en: [steering wheel tray, swivel cup holder tray, "12-volt portable food oven"], es: [bandeja para volante, bandeja giratoria para portavasos, horno portátil de 12 voltios]}
  gifts: {steering-wheel-tray, swivel-cup-holder-tray, 12-volt-portable-food-oven, plug-in-car-cooler, heated-lunch-box, insulated-food-jar}

desk lunch:
  name: {en: eats sad desk lunches, es: come de cualquier manera en la oficina}
  is_everyday: true
  cues:
    - "lunch/eats/sandwich + at her desk/at his desk/at their desk"
    - "lunch + no microwave/sad/soggy/same sandwich"
    - "tupper/taper/tartera/vianda + oficina/trabajo"
  because: {en: It makes lunch at work a proper meal., es: Convierte el almuerzo del trabajo en una comida de verdad.}
  queries: {en: [steel cutlery in a pocket case, salad bowl with dressing pot, waxed canvas insulated lunch bag], es: [cubiertos de acero con estuche, ensaladera portátil con salsero, bolsa térmica de lona encerada]}
  gifts: {steel-cutlery-pocket-case, salad-bowl-with-dressing-pot, waxed-canvas-insulated-lunch-bag, cordless-self-heating-lunch-box, leakproof-bento-box, heated-lunch-box, insulated-food-jar}

forgets water:
  name: {en: forgets to drink water, es: se olvida de beber agua}
  is_everyday: true
  cues:
    - "water + forgets to drink/never drinks/doesn't drink enough/drink more"
    - "dehydrated + always/constantly/forever"
    - "agua + olvida beber/olvida de beber/olvida tomar/no bebe/no toma/bebe poca"
  because: {en: It keeps water in sight and within reach., es: Deja el agua a la vista y a mano.}
  queries: {en: [glass bottle with hour marks, fruit infuser pitcher, colored glass desk carafe], es: [botella de vidrio con marcas horarias, jarra con infusor de frutas, jarra de vidrio de color con vaso]}
  gifts: {glass-bottle-with-hour-marks, fruit-infuser-pitcher, colored-glass-desk-carafe, glowing-reminder-water-bottle, insulated-straw-bottle}

cable tangle:
  name: {en: lives in a tangle of cables, es: vive entre cables enredados}
  is_everyday: true
  cues:
    - "cable/cord/wires/charger + tangle/tangled/spaghetti/nest/mess/everywhere"
    - "drawer + full of + cable/charger"
    - "cables + lio/marana/enredados/enredo/todas partes"
  because: {en: It tames the cables., es: Pone orden en los cables.}
  queries: {en: [wood-lidded cable box, self-coiling magnetic cables, clamp-on desk cable tray], es: [caja para cables con tapa de madera, cables magnéticos autoenrollables, bandeja de cables sin taladro]}
  gifts: {wood-lidded-cable-box, self-coiling-magnetic-cables, clamp-on-desk-cable-tray, retractable-cable-charging-station, magnetic-desk-cable-clips, travel-cable-organizer, gan-multiport-charger}

dark home:
  name: {en: gets very little daylight, es: tiene muy poca luz natural}
  is_everyday: true
  cues:
    - windowless/no windows/no natural light/no daylight/barely any daylight/basement flat/basement apartment
    - "dark/gloomy + winters/apartment/flat/by four"
    - sin ventanas/sin luz natural/poca luz/piso oscuro/casa oscura
  because: {en: It brings more light into dark rooms., es: Lleva más luz a las habitaciones oscuras.}
  queries: {en: [sunset projection lamp, paper star lantern, slim daylight desk lamp], es: [lámpara de atardecer, estrella de papel luminosa, lámpara de luz de día]}
  gifts: {sunset-projection-lamp, paper-star-lantern, slim-daylight-desk-lamp, window-light-projector-lamp, sunrise-wake-up-light, bright-floor-lamp}

damp laundry:
  name: {en: can't get laundry dry, es: no consigue secar la ropa}
  is_everyday: true
  cues:
    - "laundry/washing/clothes + never dries/won't dry/damp/radiators/no dryer/days to dry"
    - "damp/condensation + flat/house/apartment"
    - "ropa + no se seca/no se le seca/humedad/radiadores"
  because: {en: It helps things dry indoors., es: Ayuda a secar las cosas dentro de casa.}
  queries: {en: [stainless steel peg hanger, rechargeable wardrobe dehumidifier, wall-mounted wooden drying rack], es: [tendedero colgante de acero con pinzas, deshumidificador recargable de armario, tendedero de pared de madera]}
  gifts: {stainless-steel-peg-hanger, rechargeable-wardrobe-dehumidifier, wall-mounted-wooden-drying-rack, heated-clothes-airer}

power cuts:
  name: {en: has frequent power cuts, es: sufre apagones}
  is_everyday: true
  cues:
    - power cut/power outage/load shedding
    - "power/electricity + goes out/goes off/keeps going"
    - apagon/apagones/cortes de luz/se va la luz/se le va la luz
  because: {en: It keeps things going when the power is out., es: Le saca del apuro cuando se va la luz.}
  queries: {en: [rechargeable backup light bulbs, rechargeable hurricane lantern, wind-up solar radio], es: [bombillas recargables de emergencia, farol recargable clásico, radio solar de manivela]}
  gifts: {rechargeable-backup-light-bulbs, rechargeable-hurricane-lantern, wind-up-solar-radio, router-backup-battery, inflatable-solar-lantern, folding-solar-charger}

heavy shopping:
  name: {en: carries heavy shopping home, es: carga con la compra}
  is_everyday: true
  cues:
    - "groceries/shopping bags/the shopping + lugs/lugging/carries/carrying/hauls/stairs/one trip"
    - "walk-up/no lift/no elevator + groceries/shopping/bags"
    - "compra/bolsas/mandado + carga/cargando/cargada/cargado/sin ascensor"
  because: {en: It takes the strain out of carrying groceries., es: Quita peso a la vuelta de la compra.}
  queries: {en: [padded grocery bag carrier, folding shopping bag on wheels, insulated grocery backpack], es: [asa acolchada para bolsas, bolsa plegable con ruedas, mochila térmica para la compra]}
  gifts: {padded-grocery-bag-carrier, folding-shopping-bag-on-wheels, insulated-grocery-backpack, stair-climbing-shopping-trolley}

high shelves:
  name: {en: can't reach high shelves, es: no llega a los estantes altos}
  is_everyday: true
  cues:
    - "can't reach/cannot reach/too short + shelf/shelves/cupboard/cabinet"
    - "climbs/climbing/stands on + counter/worktop/chair + reach/shelf/cupboard"
    - "no llega/no alcanza + estante/armario/alacena/repisa"
  because: {en: It brings high things within reach., es: Pone a su alcance lo que está en alto.}
  queries: {en: [flat-folding step stool, high-shelf bins with handles, two-step wooden stool], es: [taburete plegable plano, cajas con asa para estantes altos, taburete escalón de madera]}
  gifts: {flat-folding-step-stool, high-shelf-bins-with-handles, two-step-wooden-stool, pull-down-spice-rack, long-reach-grabber}

very tall:
  name: {en: is too tall for everything, es: todo le queda corto por su altura}
  is_everyday: true
  cues:
    - very tall/really tall/so tall/too tall/six foot five/six foot six
    - "feet + stick out/hang off/poke out"
    - muy alto/muy alta/altisimo/mide dos metros
  because: {en: It is made for long legs., es: Está pensado para piernas largas.}
  queries: {en: [shower head height extender, extra-long bath sheet, extra-long throw blanket], es: [brazo elevador de ducha, toalla de baño extralarga, manta de sofá extralarga]}
  gifts: {shower-head-height-extender, extra-long-bath-sheet, extra-long-throw-blanket, raised-chopping-board-on-legs}

blunt knives:
  name: {en: cooks with blunt knives, es: cocina con cuchillos sin filo}
  is_everyday: true
  cues:
    - "knife/knives + blunt/dull/won't cut/can't cut"
    - "squashes/saws at + tomato/tomatoes"
    - "cuchillo + no cortan/no corta/sin filo/desafilados"
  because: {en: It gets them a sharp edge and keeps it., es: Le ayuda a tener cuchillos afilados.}
  queries: {en: [suction-base knife sharpener, swiss serrated tomato knives, ceramic honing rod], es: [afilador de cuchillos con ventosa, cuchillos suizos de sierra para tomate, chaira de cerámica]}
  gifts: {suction-base-knife-sharpener, swiss-serrated-tomato-knives, ceramic-honing-rod, rolling-knife-sharpener, japanese-santoku-knife}

onion tears:
  name: {en: hates chopping onions, es: odia picar cebolla}
  is_everyday: true
  cues:
    - "onion + cries/crying/tears/weeps/streaming"
    - "hates/dreads + chopping/dicing"
    - "cebolla + llora/llorando/lagrimas/odia picar"
  because: {en: It gets the chopping over quickly and without tears., es: Hace más rápido y llevadero picar.}
  queries: {en: [onion goggles, cordless mini chopper, steel onion dicer box], es: [gafas para cortar cebolla, minipicadora inalámbrica, cortador de cebolla en cubos]}
  gifts: {onion-goggles, cordless-mini-chopper, steel-onion-dicer-box, compact-food-processor, pull-cord-chopper}

burns dinner:
  name: {en: forgets things on the stove, es: se le quema la comida}
  is_everyday: true
  cues:
    - "burns/burning/burnt + dinner/toast/rice/pasta/pans"
    - "boils over/smoke alarm + cooks/cooking/pot/dinner"
    - "se le quema/se le queman/se le pega + comida/arroz/cena/tostadas"
  because: {en: It watches the cooking for them., es: Vigila la comida en su lugar.}
  queries: {en: [wearable kitchen timer, boil-over stopper lid, automatic pan stirrer], es: [temporizador de cocina colgante, tapa antiderrames de silicona, removedor automático para ollas]}
  gifts: {wearable-kitchen-timer, boil-over-stopper-lid, automatic-pan-stirrer, small-multicooker-with-timer, one-switch-rice-cooker, compact-slow-cooker}

wilting produce:
  name: {en: hates food going to waste, es: odia que se estropee la comida}
  is_everyday: true
  cues:
    - "herbs/vegetables/salad/avocado/produce + wilt/wilting/go off/go bad/rot/slimy"
    - "hates + food waste/wasting food"
    - "verduras/fruta/comida + estropea/estropean/pudren/echa a perder"
  because: {en: It helps fresh food last longer., es: Ayuda a que los alimentos duren más.}
  queries: {en: [glass herb keeper, silicone freezer portion trays, vented produce keepers], es: [conservador de hierbas de vidrio, moldes de silicona para congelar raciones, recipientes ventilados para verduras]}
  gifts: {glass-herb-keeper, silicone-freezer-portion-trays, vented-produce-keepers, food-vacuum-sealer, beeswax-food-wraps}

washing up:
  name: {en: dreads the washing-up, es: odia lavar los platos}
  is_everyday: true
  cues:
    - "hates/dreads/sick of + washing up/dishes"
    - no dishwasher/without a dishwasher
    - "odia/harta/harto + fregar/lavar los platos/lavar platos"
    - sin lavavajillas/no tiene lavavajillas
  because: {en: It gets the dishes done sooner., es: Hace que termine antes con los platos.}
  queries: {en: [chainmail pan scrubber, roll-up over-sink rack, stone dish drying mat], es: [estropajo de malla de acero, escurreplatos enrollable, escurridor de piedra de diatomita]}
  gifts: {chainmail-pan-scrubber, roll-up-over-sink-rack, stone-dish-drying-mat, stove-to-table-one-pot-pan}

sofa dinners:
  name: {en: eats on the sofa, es: cena en el sofá}
  is_everyday: true
  cues:
    - "eats/dinner/meals + on the sofa/on the couch/in front of the tv/on her lap/on his lap"
    - "spills/balances/balancing + sofa/couch"
    - "cena/come + en el sofa/en el sillon/frente a la tele"
  because: {en: It gives plate and glass a steady place on the sofa., es: Da un sitio firme al plato y al vaso en el sofá.}
  queries: {en: [weighted sofa cup holder, stoneware bowl with thumb grip, cup holder couch cushion], es: [portavasos de silicona para sofá, cuenco de gres con asa, cojín portavasos para sofá]}
  gifts: {weighted-sofa-cup-holder, stoneware-bowl-with-thumb-grip, cup-holder-couch-cushion, c-shaped-sofa-side-table, sofa-arm-snack-tray, cushioned-lap-tray}

ironing:
  name: {en: hates ironing, es: odia planchar}
  is_everyday: true
  cues:
    - hates ironing/never irons/won't iron/hate ironing
    - "shirt/clothes + crumpled/wrinkled/creased/rumpled"
    - odia planchar/no plancha/ropa arrugada/camisas arrugadas
  because: {en: It deals with creases without the ironing board., es: Evita las arrugas sin sacar la tabla.}
  queries: {en: [wool dryer balls, crease release spray set, shirt packing folder], es: [bolas de lana para secadora, espray antiarrugas para ropa, carpeta de viaje para camisas]}
  gifts: {wool-dryer-balls, crease-release-spray-set, shirt-packing-folder, inflatable-shirt-dryer-and-ironer, handheld-garment-steamer, wash-and-fold-credit}

odd socks:
  name: {en: socks never match, es: nunca empareja los calcetines}
  is_everyday: true
  cues:
    - odd socks/mismatched socks/unmatched socks
    - "socks + loses/missing/disappear/never match"
    - "calcetines + desparejados/pierde/desaparecen/sin pareja"
  because: {en: It ends the hunt for the other sock., es: Acaba con la búsqueda del otro calcetín.}
  queries: {en: [sock pairing clips, wooden lost sock board, mix-and-match sock set], es: [pinzas para emparejar calcetines, colgador de calcetines perdidos, calcetines desparejados a propósito]}
  gifts: {sock-pairing-clips, wooden-lost-sock-board, mix-and-match-sock-set, dozen-identical-merino-socks}

bottomless bag:
  name: {en: can't find anything in their bag, es: no encuentra nada en el bolso}
  is_everyday: true
  cues:
    - "handbag/purse/bag/tote + rummaging/rummages/digging/digs/black hole/bottomless"
    - "handbag/purse + can't find/never find"
    - "bolso/cartera + rebusca/rebuscando/no encuentra/pozo sin fondo"
  because: {en: It makes things easy to find in a bag., es: Hace fácil encontrar las cosas en el bolso.}
  queries: {en: [touch-sensing handbag light, key finder purse hook, bright leather pouch trio], es: [luz de bolso con sensor, gancho de llaves para bolso, trío de estuches de cuero de colores]}
  gifts: {touch-sensing-handbag-light, key-finder-purse-hook, bright-leather-pouch-trio, organizer-tote-with-pale-lining, bag-organizer-insert}

drops phone:
  name: {en: keeps dropping their phone, es: siempre se le cae el teléfono}
  is_everyday: true
  cues:
    - "phone + drops/dropping/dropped"
    - "phone + cracked/smashed/shattered"
    - "movil/celular/telefono + se le cae/pantalla rota"
  because: {en: It keeps the phone off the floor., es: Mantiene el teléfono lejos del suelo.}
  queries: {en: [beaded phone wrist strap, flat phone grip and stand, retractable phone tether], es: [pulsera de cuentas para teléfono, agarre plano con soporte para teléfono, cordón retráctil para teléfono]}
  gifts: {beaded-phone-wrist-strap, flat-phone-grip-and-stand, retractable-phone-tether, leather-phone-sling, crossbody-phone-strap}

doomscrolling:
  name: {en: wants less time on the phone, es: quiere usar menos el teléfono}
  is_everyday: true
  cues:
    - doomscrolling/doomscrolls/digital detox
    - "phone/scrolling/screen time + cut down/cut back/wants less/wants to stop/too much time"
    - "movil/celular + usar menos/desengancharse/dejar de mirar/demasiado tiempo"
  because: {en: It makes the phone easier to put down., es: Hace más fácil soltar el teléfono.}
  queries: {en: [wooden phone bed, silent analog bedside clock, timed phone lock box], es: [camita de madera para teléfono, despertador analógico silencioso, caja con temporizador para teléfono]}
  gifts: {wooden-phone-bed, silent-analog-bedside-clock, timed-phone-lock-box, tap-to-block-app-tag, flip-focus-timer}

missed parcels:
  name: {en: misses deliveries, es: nunca recibe sus paquetes}
  is_everyday: true
  cues:
    - "parcel/package/delivery/deliveries + stolen/misses/missing/left in the rain/soaked"
    - porch pirate
    - "paquete/repartidor + roban/nunca esta/no oye/se mojan"
  because: {en: It helps parcels arrive safely., es: Ayuda a que los paquetes lleguen bien.}
  queries: {en: [custom delivery instruction sign, portable wireless door chime, battery video doorbell], es: [placa personalizada para repartidores, timbre inalámbrico portátil, videotimbre a batería]}
  gifts: {custom-delivery-instruction-sign, portable-wireless-door-chime, battery-video-doorbell, lockable-parcel-box}

locked out:
  name: {en: keeps getting locked out, es: se deja las llaves dentro}
  is_everyday: true
  cues:
    - locked out/locks herself out/locks himself out/locked himself out/locked herself out
    - "locksmith + again/twice/times/calls"
    - "llaves + se deja/deja dentro/olvida dentro/cerrajero"
  because: {en: It keeps a key where they need it., es: Deja una llave donde la necesita.}
  queries: {en: [magnetic cloud key holder, solid brass key clip, combination wall key safe], es: [portallaves magnético de nube, mosquetón de latón para llaves, caja de llaves con combinación]}
  gifts: {magnetic-cloud-key-holder, solid-brass-key-clip, combination-wall-key-safe, fingerprint-key-box, bluetooth-key-finder, reusable-doorknob-checklist}

curly hair:
  name: {en: wrestles with curls and frizz, es: pelea con los rizos y el encrespamiento}
  is_everyday: true
  cues:
    - "hair + frizz/frizzy/unruly/tangles/knots"
    - curly hair/her curls/his curls/coily hair
    - "pelo/cabello + rizado/encrespado/encrespa/frizz/enreda"
  because: {en: It is gentle on curls., es: Trata los rizos con suavidad.}
  queries: {en: [curl-defining brush, smooth microfiber hair wrap, mulberry silk sleep bonnet], es: [cepillo definidor de rizos, turbante de microfibra lisa, gorro de seda para dormir]}
  gifts: {curl-defining-brush, smooth-microfiber-hair-wrap, mulberry-silk-sleep-bonnet, diffuser-dryer-for-curls, mulberry-silk-pillowcase, mulberry-silk-scrunchie}

cracked hands:
  name: {en: "has rough, dry hands", es: tiene las manos secas y ásperas}
  is_everyday: true
  cues:
    - "hands/knuckles + cracked/chapped/dry/rough/raw/sandpaper"
    - "washes/washing + hands + all day/constantly"
    - "manos + secas/agrietadas/asperas/resecas/cortadas"
  because: {en: It pampers hard-working hands., es: Mima unas manos que trabajan mucho.}
  queries: {en: [beeswax lotion bar in a tin, overnight moisturizing gloves, hand scrub and balm set], es: [crema sólida de cera de abeja, guantes hidratantes de noche, set de exfoliante y bálsamo de manos]}
  gifts: {beeswax-lotion-bar-tin, overnight-moisturizing-gloves, hand-scrub-and-balm-set, paraffin-hand-bath, shea-hand-cream-tube, unscented-balm-set}

cold feet:
  name: {en: has icy feet, es: tiene los pies helados}
  is_everyday: true
  cues:
    - "feet/toes + icy/freezing/like ice/blocks of ice/always cold"
    - "cold feet + bed/desk/night/floor"
    - "pies + frios/helados/congelados"
  because: {en: It warms their feet., es: Le calienta los pies.}
  queries: {en: [microwavable slippers, hot water bottle foot muff, alpaca bed socks], es: [pantuflas para microondas, calientapiés con bolsa de agua, calcetines de alpaca para dormir]}
  gifts: {microwavable-slippers, hot-water-bottle-foot-muff, alpaca-bed-socks, electric-foot-warmer, sheepskin-slippers, cloud-soft-socks}

tangled jewelry:
  name: {en: loses earrings and tangles chains, es: se le enredan los collares}
  is_everyday: true
  cues:
    - "necklace/chains + tangled/tangle/knotted"
    - "earring/ring + loses/losing/by the sink/leaves"
    - "collares/pendientes/aretes/anillos + enredan/enredados/pierde"
  because: {en: It keeps jewelry sorted and to hand., es: Mantiene las joyas ordenadas y a mano.}
  queries: {en: [earring storage book, brass necklace stand, ring holder necklace], es: [libro organizador de aretes, soporte de latón para collares, collar portaanillos]}
  gifts: {earring-storage-book, brass-necklace-stand, ring-holder-necklace, stacking-jewelry-trays, zip-around-travel-jewelry-case, initial-ceramic-ring-dish}

sits all day:
  name: {en: sits still all day, es: pasa el día en una silla}
  is_everyday: true
  cues:
    - "sits/sitting/chained/stuck + desk + all day/hours"
    - sedentary/never gets up/desk-bound
    - "sentado/sentada + todo el dia/muchas horas/ocho horas"
  because: {en: It brings some movement to a day at the desk., es: Añade algo de movimiento al día de escritorio.}
  queries: {en: [desk stretch card deck, rocking wooden footrest, under-desk pedal exerciser], es: [cartas de estiramientos de oficina, reposapiés basculante de madera, pedalier para escritorio]}
  gifts: {desk-stretch-card-deck, rocking-wooden-footrest, under-desk-pedal-exerciser, folding-standing-desk-riser, under-desk-footrest, wobble-seat-cushion}

interrupted calls:
  name: {en: gets interrupted while working, es: le interrumpen mientras trabaja}
  is_everyday: true
  cues:
    - "interrupt/interrupts/interrupted/barge/barges/burst in + calls/meetings/working/office"
    - "walks in on + calls/meetings/zoom"
    - "interrumpen/interrumpe + reuniones/llamadas/trabaja/videollamadas"
  because: {en: It signals or shields their working time., es: Protege su tiempo de trabajo.}
  queries: {en: [wooden meeting door sign, on air light, usb busy light], es: [cartel de puerta para reuniones, letrero luminoso on air, luz de ocupado usb]}
  gifts: {wooden-meeting-door-sign, on-air-light, usb-busy-light, noise-cancelling-microphone-headset}

sideline parent:
  name: {en: spends weekends on the sidelines, es: pasa los fines de semana en la grada}
  is_everyday: true
  cues:
    - "sidelines/touchline/bleachers + kids/son/daughter/weekend/saturday/freezing/cold"
    - soccer mom/hockey mom/hockey dad/baseball mom/football mum/swim mom
    - "partidos/entrenamientos + hijos/hijo/hija/nietos + grada/frio/sabados"
  because: {en: It makes hours of watching more comfortable., es: Hace más cómodas las horas de grada.}
  queries: {en: [clamp-on chair umbrella, fleece-lined hand muff, hooded waterproof stadium blanket], es: [sombrilla con pinza para silla, manguito calientamanos polar, manta impermeable con capucha]}
  gifts: {clamp-on-chair-umbrella, fleece-lined-hand-muff, hooded-waterproof-stadium-blanket, heated-stadium-seat, padded-bleacher-seat, rechargeable-hand-warmers, steel-work-flask}

long waits:
  name: {en: spends hours waiting around, es: pasa horas esperando}
  is_everyday: true
  cues:
    - "hours/ages + waiting room/waiting around/queues/waiting in the car"
    - "waits/waiting + outside + practice/lessons/classes"
    - "horas + esperando/sala de espera/haciendo cola"
  because: {en: It makes the waiting go faster., es: Hace más corta la espera.}
  queries: {en: [pocket packing puzzle, telescopic pocket stool, magnetic travel word game], es: [rompecabezas de bolsillo iq, taburete telescópico portátil, juego de palabras magnético de viaje]}
  gifts: {pocket-packing-puzzle, telescopic-pocket-stool, magnetic-travel-word-game, pocket-e-ink-reader, pocket-logic-puzzles, three-months-of-audiobooks, slim-pocket-power-bank}

one hand free:
  name: {en: has only one hand free, es: solo tiene una mano libre}
  is_everyday: true
  cues:
    - one hand free/one-handed/with one hand/only one hand
    - "arm/wrist + in a sling/in a cast/in plaster"
    - una sola mano/una mano libre/brazo en cabestrillo/brazo escayolado/brazo enyesado
  because: {en: It works with one hand., es: Se usa con una sola mano.}
  queries: {en: [one-handed bottle opener, gravity salt and pepper mills, one-touch electric can opener], es: [abrebotellas de una mano, molinillos eléctricos por gravedad, abrelatas eléctrico automático]}
  gifts: {one-handed-bottle-opener, gravity-salt-and-pepper-mills, one-touch-electric-can-opener, one-handed-chopping-board, page-turner-remote, one-handed-snack-box, electric-jar-opener}

lying down:
  name: {en: has to stay lying down, es: tiene que guardar reposo}
  is_everyday: true
  cues:
    - bed rest/bedrest/flat on her back/flat on his back
    - "stuck/confined + in bed/to bed/on the sofa/lying down"
    - reposo absoluto/guardar reposo/guardar cama/reposo en cama
  because: {en: It works while lying flat., es: Se disfruta sin levantarse de la cama.}
  queries: {en: [prism glasses for lying down, long-straw drinking bottle, tilting bed table], es: [gafas de prisma para leer en la cama, botella con tubo flexible largo, mesa de cama inclinable]}
  gifts: {prism-glasses-for-lying-down, long-straw-drinking-bottle, tilting-bed-table, ceiling-mini-projector, gooseneck-tablet-holder, ten-foot-charging-cable, three-months-of-audiobooks}

never alone:
  name: {en: never gets a minute alone, es: no tiene un minuto a solas}
  is_everyday: true
  cues:
    - "never gets/never has/doesn't get/barely gets + minute alone/moment alone/minute to herself/minute to himself/moment to herself"
    - "hides/hiding + bathroom/pantry/car + kids/peace/quiet"
    - "ni un minuto/ni un momento + sola/solo/para ella/para si"
  because: {en: It carves out a little time of their own., es: Le reserva un rato propio.}
  queries: {en: [hollow book for a secret stash, twenty-minute beeswax candles, teapot and cup for one], es: [libro hueco con escondite, velas de cera de veinte minutos, tetera con taza individual]}
  gifts: {hollow-book-secret-stash, twenty-minute-beeswax-candles, teapot-and-cup-for-one, flotation-tank-hour, eucalyptus-shower-steamers, bamboo-bath-tray, massage-of-their-choice}

toy chaos:
  name: {en: is buried in children's toys, es: vive entre juguetes por el suelo}
  is_everyday: true
  cues:
    - "toys + everywhere/all over/trips over/tripping/taken over"
    - "juguetes + por todas partes/por el suelo/tirados/toda la casa"
  because: {en: It clears the floor in minutes., es: Despeja el suelo en minutos.}
  queries: {en: [stuffed animal beanbag cover, toy brick scoop, giant cotton rope basket], es: [puf para guardar peluches, recogedor de piezas de juguete, cesta grande de cuerda de algodón]}
  gifts: {stuffed-animal-beanbag-cover, toy-brick-scoop, giant-cotton-rope-basket, storage-ottoman-bench, drawstring-brick-play-mat, plush-corner-hammock}

kids artwork:
  name: {en: is swamped by children's drawings, es: acumula dibujos de los niños}
  is_everyday: true
  cues:
    - "drawings/artwork/paintings + kids/children/grandkids/grandchildren + fridge/piles/keeps/throw"
    - "fridge + covered + drawings"
    - "dibujos + hijos/nietos/ninos + nevera/guarda/acumula/refrigerador"
  because: {en: It gives the children's art a proper home., es: Da un buen sitio a los dibujos de los niños.}
  queries: {en: [front-opening kids' art frame, children's art portfolio, keyring engraved with a child's drawing], es: [marco abatible para dibujos infantiles, carpeta archivadora de dibujos infantiles, llavero grabado con un dibujo infantil]}
  gifts: {front-opening-kids-art-frame, childrens-art-portfolio, keyring-engraved-childs-drawing, hardback-book-of-kids-artwork}

afraid of the dark:
  name: {en: is afraid of the dark, es: tiene miedo a la oscuridad}
  is_everyday: true
  cues:
    - afraid of the dark/scared of the dark/frightened of the dark
    - "monster + under the bed/closet/wardrobe"
    - "miedo + oscuridad/dormir solo/dormir sola/monstruos"
  because: {en: It makes bedtime feel friendlier., es: Hace más amable la hora de dormir.}
  queries: {en: [squishy animal night light, orion and the dark picture book, star-projecting plush turtle], es: [luz nocturna blanda de animal, álbum ilustrado sobre el miedo a la oscuridad, tortuga de peluche proyectora]}
  gifts: {squishy-animal-night-light, orion-dark-picture-book, star-projecting-plush-turtle, bed-tent-with-fairy-lights, bedtime-story-torch, glowing-ceiling-solar-system}

boat living:
  name: {en: lives on a boat, es: vive en un barco}
  is_everyday: true
  cues:
    - "lives/living/moved + narrowboat/houseboat/canal boat/on a boat/barge"
    - liveaboard/lives aboard
    - "vive/viviendo + barco/velero/casa flotante"
  because: {en: It earns its place in a small floating home., es: Se gana el sitio en una casa flotante.}
  queries: {en: [floating cork keyring, cotton galley fruit hammock, retrieval magnet with rope], es: [llavero flotante de corcho, hamaca de red para fruta, imán de rescate con cuerda]}
  gifts: {floating-cork-keyring, cotton-galley-fruit-hammock, retrieval-magnet-with-rope, rechargeable-brass-cabin-lantern, collapsible-kitchen-set, magnetic-rechargeable-lights}

van living:
  name: {en: lives in a van, es: vive en una furgoneta}
  is_everyday: true
  cues:
    - "lives/living + in a van/in her van/in his van/campervan/motorhome/rv/caravan"
    - vanlife/van life
    - "vive/viviendo + furgoneta/autocaravana/camper/casa rodante"
  because: {en: It makes a few square meters more like home., es: Hace más hogar unos pocos metros cuadrados.}
  queries: {en: [rechargeable clip fan, scrubbing laundry wash bag, rechargeable camp shower], es: [ventilador recargable con pinza, bolsa de lavado portátil, ducha portátil recargable]}
  gifts: {rechargeable-clip-fan, scrubbing-laundry-wash-bag, rechargeable-camp-shower, omnia-stovetop-oven, collapsible-kitchen-set, quick-dry-compact-towel, inflatable-solar-lantern}

renovating:
  name: {en: lives in a building site, es: vive entre obras}
  is_everyday: true
  cues:
    - "renovating/renovation/remodel/remodeling/fixer-upper + house/home/kitchen/living/dust"
    - "reforma/obras/remodelacion + casa/cocina/piso/polvo"
  because: {en: It gives a little comfort amid the dust., es: Da algo de comodidad entre el polvo.}
  queries: {en: [zippered dust door, home renovation journal, electric skillet with lid], es: [puerta antipolvo con cremallera, diario de reforma, sartén eléctrica con tapa]}
  gifts: {zippered-dust-door, home-renovation-journal, electric-skillet-with-lid, portable-induction-hob, handyman-hours, heat-and-eat-meal-credit, professional-home-clean}

spiders:
  name: {en: dreads spiders in the house, es: le dan miedo las arañas}
  is_everyday: true
  cues:
    - "spider/bugs + terrified/scared/afraid/screams/petrified"
    - arachnophobia/arachnophobe
    - "aranas/bichos + miedo/panico/terror/grita"
  because: {en: It keeps creepy-crawlies at a distance., es: Mantiene los bichos a distancia.}
  queries: {en: [long-handled spider catcher, magnetic door screen, handheld bug vacuum], es: [atrapa arañas de mango largo, mosquitera magnética para puerta, aspirador de insectos de mano]}
  gifts: {long-handled-spider-catcher, magnetic-door-screen, handheld-bug-vacuum, pop-up-bed-net-with-floor}

garden watering:
  name: {en: spends hours watering, es: pasa horas regando}
  is_everyday: true
  cues:
    - "watering + hours/every evening/every night/lugs/lugging/chore"
    - "plants/garden/tomatoes + while away/on holiday/on vacation + water/watering/dry"
    - "regar/regando/riega + horas/vacaciones/cada tarde/cuando viaja"
  because: {en: It does some of the watering for them., es: Se encarga de parte del riego.}
  queries: {en: [terracotta watering ollas, terracotta bottle spikes, programmable hose timer], es: [ollas de riego de barro, conos de riego de terracota, programador de riego para grifo]}
  gifts: {terracotta-watering-ollas, terracotta-bottle-spikes, programmable-hose-timer, solar-drip-irrigation-kit, glass-watering-globes}
