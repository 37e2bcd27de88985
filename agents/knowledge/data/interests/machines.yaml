cars:
  name: {en: cars, es: autos}
  words:
    en: [cars, classic cars, sports cars, car guy, car nut, car enthusiast, petrolhead, gearhead, his car, her car, car detailing, porsche, ferrari, mustang, top gear, corvette, camaro, bmw, jeep, miata, his truck, car shows, muscle cars, hot rod, mechanic, supercars, lamborghini, off-roading, old cars, car meets, car]
    es: [coches, autos, carros, automóviles, autos clásicos, coches clásicos, fierrero, tuning, su coche, su auto, su carro, mecánica, los fierros, su camioneta]
  product_words:
    en: [car detailing, car care, car wash, dash cam, diecast, die-cast, model car, classic car, obd2, tire inflator, porsche, ferrari, automotive]
    es: [coche a escala, auto a escala, coche clásico, auto clásico, limpieza de coche, automóvil, obd2, dash cam, porsche, ferrari]
  queries:
    en: [car detailing kit, diecast model car, classic car book, portable tire inflator, dash cam]
    es: [kit limpieza coche, coche a escala, libro coches clásicos, inflador portátil, cámara para coche]
  child_queries:
    en: [remote control car, hot wheels track, toy car garage]
    es: [coche teledirigido, pista hot wheels, garaje de juguete]
  neighbours: [motorsport, model building, motorcycles, diy]

motorcycles:
  name: {en: motorcycles, es: motos}
  words:
    en: [motorcycles, motorcycle, motorbike, motorbikes, motorcyclist, biker, harley davidson, harley-davidson, his harley, ducati, motogp, motocross, dirt bike, dirt bikes, harley, harleys, yamaha bike, triumph bike]
    es: [moto, motos, motocicleta, motocicletas, motero, motera, motociclismo, motociclista, motoquero, vespa, su moto, motoquera]
  product_words:
    en: [motorcycle, motorbike, motorcyclist, harley-davidson, harley davidson, ducati, motogp, motocross, helmet intercom]
    es: [moto, motocicleta, motero, motociclista, harley davidson, ducati, motogp, motocross]
  queries:
    en: [motorcycle gloves, motorcycle phone mount, motorcycle model, helmet intercom]
    es: [guantes moto, soporte móvil moto, moto a escala, intercomunicador casco]
  neighbours: [cars, motorsport, travel]

aviation:
  name: {en: aviation, es: aviación}
  words:
    en: [aviation, airplanes, aeroplanes, aircraft, pilot, plane spotting, planespotter, avgeek, flight simulator, helicopters, learning to fly, planes, jets, spitfires, air shows, airshows, airplane, helicopter, spitfire]
    es: [aviación, aviones, aeronáutica, aeromodelismo, aviador, aviadora, simulador de vuelo, helicópteros, piloto de avión]
  product_words:
    en: [aviation, airplane, aeroplane, aircraft, boeing, airbus, spitfire, flight simulator, biplane, concorde, rc plane]
    es: [aviación, avión, aeronave, boeing, airbus, spitfire, simulador de vuelo, biplano, aeromodelismo]
  queries:
    en: [model airplane, aviation book, flight simulator joystick, airplane blueprint print]
    es: [maqueta avión, libro de aviación, joystick simulador vuelo, lámina plano avión]
  child_queries:
    en: [foam glider plane, paper airplane kit, toy airplane]
    es: [avión planeador espuma, aviones de papel, avión de juguete]
  neighbours: [drones, model building, space, travel]

trains:
  name: {en: trains, es: trenes}
  words:
    en: [railways, railway, railroads, model trains, model railway, steam trains, trains, trainspotting, railfan, locomotives, thomas the tank engine, train set, train sets, steam engines, model railroad, hornby, brio, locomotive]
    es: [trenes, ferrocarril, ferrocarriles, locomotoras, modelismo ferroviario, ferromodelismo, trencitos, trenecitos]
  product_words:
    en: [train set, model train, toy train, wooden train, locomotive, railway, railroad, steam train, hornby, ho scale, brio]
    es: [tren eléctrico, tren de madera, tren de juguete, tren de vapor, locomotora, ferrocarril, ferroviario, escala h0]
  queries:
    en: [locomotive model kit, railway history book, electric train set, railway poster]
    es: [maqueta locomotora, libro de trenes, tren eléctrico, póster ferrocarril]
  child_queries:
    en: [wooden train set, toy train, train book kids]
    es: [tren de madera, tren de juguete, libro trenes niños]
  neighbours: [model building, history, travel, toy vehicles]

technology:
  name: {en: technology, es: tecnología}
  words:
    en: [technology, tech, techie, gadgets, gadget, smart home, computers, early adopter, gizmos, apple products, tech savvy, home automation, latest tech, pc building]
    es: [tecnología, tecnológico, tecnológica, informática, computadoras, ordenadores, domótica, aparatos electrónicos, cacharritos, cacharrear]
  product_words:
    en: [gadget, smart plug, smart speaker, smart bulb, smartwatch, wireless charger, power bank, bluetooth tracker, earbud, usb-c hub, charging station]
    es: [gadget, enchufe inteligente, altavoz inteligente, bombilla inteligente, reloj inteligente, smartwatch, cargador inalámbrico, batería externa, power bank, localizador bluetooth]
  queries:
    en: [wireless charger, smart speaker, bluetooth tracker, power bank, wireless earbuds]
    es: [cargador inalámbrico, altavoz inteligente, localizador bluetooth, batería externa, auriculares inalámbricos]
  child_queries:
    en: [kids digital camera, kids walkie talkies, coding robot]
    es: [cámara digital infantil, walkie talkie niños, robot programable]
  neighbours: [electronics projects, gaming, drones, programming]
  involves: [electronics]

programming:
  name: {en: programming, es: programación}
  words:
    en: [programming, programmer, coding, coder, codes, software engineer, software developer, web developer, python, javascript, linux, computer science, open source]
    es: [programación, programador, programadora, programar, desarrollador, desarrolladora, ingeniero de software, ingeniera de software]
  product_words:
    en: [programming, programmer, coding, coder, mechanical keyboard, keycap, macro pad, raspberry pi, linux, software developer]
    es: [programación, programador, teclado mecánico, keycap, raspberry pi, linux, robot programable, desarrollador]
  queries:
    en: [mechanical keyboard, programming book, raspberry pi kit, macro pad]
    es: [teclado mecánico, libro de programación, kit raspberry pi, teclado macro]
  child_queries:
    en: [coding robot, coding board game, scratch coding book]
    es: [robot programable, juego programación niños, libro scratch niños]
  neighbours: [technology, electronics projects, puzzles, math]

electronics projects:
  name: {en: electronics projects, es: electrónica}
  words:
    en: [electronics projects, hobby electronics, arduino, raspberry pi, soldering, circuits, microcontrollers, esp32, ham radio, tinkering with electronics, electrical engineer]
    es: [proyectos de electrónica, circuitos, circuitos electrónicos, microcontroladores, radioaficionado, ingeniero electrónico, la electrónica]
  product_words:
    en: [arduino, raspberry pi, soldering, breadboard, multimeter, esp32, microcontroller, snap circuits, oscilloscope, "micro:bit"]
    es: [arduino, raspberry pi, soldador de estaño, protoboard, multímetro, esp32, microcontrolador, kit de electrónica, osciloscopio]
  queries:
    en: [arduino starter kit, soldering kit, digital multimeter, precision screwdriver set]
    es: [kit arduino, kit soldadura electrónica, multímetro digital, destornilladores de precisión]
  child_queries:
    en: [snap circuits, kids circuit kit, microbit kit]
    es: [circuitos para niños, kit electricidad infantil, kit microbit]
  neighbours: [programming, 3d printing, robots, technology]
  involves: [electronics]

drones:
  name: {en: drones, es: drones}
  words:
    en: [drones, drone, quadcopter, quadcopters, fpv, dji, drone pilot, aerial photography]
    es: [dron, volar drones, cuadricóptero, piloto de drones, fotografía aérea, vuela drones]
  product_words:
    en: [drone, quadcopter, fpv, dji, mavic, landing pad, tiny whoop, lipo bag]
    es: [dron, drone, cuadricóptero, fpv, dji, mavic, pista de aterrizaje, bolsa lipo]
  queries:
    en: [camera drone, mini drone, drone landing pad, drone backpack]
    es: [dron con cámara, mini dron, pista aterrizaje dron, mochila dron]
  child_queries:
    en: [kids mini drone, hand controlled drone, flying orb ball]
    es: [mini dron niños, dron control manual, bola voladora]
  neighbours: [aviation, photography, technology]
  involves: [electronics]

3d printing:
  name: {en: 3D printing, es: impresión 3D}
  words:
    en: [3d printing, 3d printer, 3d printers, 3d prints, 3-d printing, 3d modeling, prusa, bambu lab, resin printing]
    es: [impresión 3d, impresora 3d, impresoras 3d, imprimir en 3d, imprime en 3d, modelado 3d, diseño 3d]
  product_words:
    en: [3d printer, 3d printing, pla filament, petg, filament dryer, 3d pen, build plate, digital caliper, deburring tool]
    es: [impresora 3d, impresión 3d, filamento pla, petg, secador de filamento, lápiz 3d, bolígrafo 3d, calibre digital]
  queries:
    en: [silk pla filament, digital calipers, filament dryer, 3d printing tools]
    es: [filamento pla seda, calibre digital, secador de filamento, herramientas impresión 3d]
  neighbours: [electronics projects, model building, technology]
