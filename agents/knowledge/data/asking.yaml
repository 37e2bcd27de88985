# Questions about a product. `asked` words name a subject; `told` words mark the sentence of a
# listing that answers it. Case, accents and plurals don't count.
small_talk: >-
  is it its are does do did can could will would what whats which how that this these those they
  them one ones first second third fourth fifth last number card 1 2 3 4 5 come comes have has
  there be any about tell me you know i we she he her his or as at by from if so really also
  es son tiene trae viene lleva que cual como se lo le los las ese esa este esta primero primera
  primer segundo segunda tercero tercera tercer cuarto cuarta quinto quinta ultimo numero sabes hay
subjects:
  delivery: {asked: arrive arrives delivery delivered ship shipping llega llegara entrega envio}
  price: {asked: price cost costs precio cuesta vale}
  size:
    asked: size big large small long wide tall dimensions measure tamaño grande mide medidas talla
    told: size inch inches cm mm dimensions measures diameter length oz ml tamaño mide medidas talla
  weight: {asked: weigh weight heavy pesa peso pesado, told: weighs weight lbs kg grams pesa peso}
  material:
    asked: material made hecho hecha
    told: >-
      material cotton wool leather silver gold steel wood wooden plastic ceramic glass silicone
      polyester bamboo brass algodón lana cuero plata oro acero madera plástico cerámica vidrio
  colour:
    asked: color colour colores
    told: color colour black white red blue green pink purple negro blanco rojo azul verde rosa
  power:
    asked: battery batteries charge rechargeable plug pilas batería recargable
    told: battery batteries rechargeable usb charging pilas batería recargable
  washing:
    asked: wash washable dishwasher clean lavar lavable lavavajillas
    told: wash washable dishwasher wipe lavar lavable lavavajillas
  water: {asked: waterproof impermeable, told: waterproof resistant impermeable sumergible}
  age: {asked: age old toddler edad, told: age ages years months edad años meses}
  players: {asked: players jugadores, told: players jugadores}
