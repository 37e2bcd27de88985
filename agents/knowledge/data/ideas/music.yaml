- id: high-fidelity-concert-earplugs
  name:
    en: High-fidelity concert earplugs
    es: Tapones de alta fidelidad para conciertos
  about:
    en: Turns a gig down without muffling it.
    es: Bajan el volumen del directo sin apagar el sonido.
  search:
    en: high fidelity concert earplugs
    es: tapones alta fidelidad conciertos
  interests: [music, rock music, drums]
  ages: [13, 85]
  price: [15, 28]
  icon: ear
  role: fix
  kinds: [practical]
  needs: [hearing]

- id: seventeen-key-kalimba
  name:
    en: Kalimba thumb piano
    es: Kalimba de 17 teclas
  about:
    en: Tuned so that a first melody takes about five minutes.
    es: Afinada para que la primera melodía salga en cinco minutos.
  search:
    en: kalimba 17 key thumb piano
    es: kalimba 17 teclas
  interests: [music, piano]
  ages: [7, 99]
  price: [16, 28]
  involves: [noise]
  icon: music-2
  role: play
  needs: [hearing, hands]

- id: hitster-music-timeline-game
  name:
    en: Hitster music timeline game
    es: "Hitster, el juego de los éxitos"
  about:
    en: "Hear a song, guess its year and argue about the eighties."
    es: Suena una canción y hay que adivinar en qué año salió.
  search:
    en: hitster music party game
    es: hitster juego de mesa
  interests: [music, board games]
  ages: [14, 85]
  price: [18, 26]
  involves: [screens]
  icon: list-music
  role: play
  appeal: delight
  needs: [hearing]

- id: wooden-first-band-set
  name:
    en: Wooden first band set
    es: Primera orquesta de madera
  about:
    en: "A xylophone, tambourine and shakers sized for small hands."
    es: "Xilófono, pandereta y maracas a la medida de manos pequeñas."
  search:
    en: wooden musical instruments set kids
    es: instrumentos musicales madera niños
  interests: [music, drums]
  ages: [3, 7]
  price: [20, 36]
  involves: [toys, noise]
  suits: [child]
  icon: drum
  role: play
  needs: [hearing]

- id: rainbow-desk-bells
  name:
    en: Rainbow desk bells
    es: Campanas musicales de colores
  about:
    en: Eight tuned bells and color-coded cards for playing real tunes.
    es: Ocho campanas afinadas y tarjetas de colores para tocar canciones reales.
  search:
    en: kids desk bells 8 note
    es: campanas musicales niños 8 notas
  interests: [music, piano]
  ages: [3, 9]
  price: [24, 42]
  involves: [toys, noise]
  icon: bell
  role: play
  kinds: [educational]
  needs: [hearing]

- id: small-venue-gig-for-two
  name:
    en: Two tickets to a small-venue gig
    es: Dos entradas para un concierto en sala
  about:
    en: "A band they like, close enough to read the set list."
    es: "Una banda que le guste, tan cerca que se lee la lista de canciones."
  search:
    en: concert tickets gift card
    es: tarjeta regalo entradas conciertos
  interests: [music, rock music]
  ages: [18, 85]
  price: [40, 75]
  involves: [outings, noise]
  form: experience
  icon: tickets
  role: outing
  kinds: [for two]
  needs: [hearing]

- id: wired-in-ear-monitors
  name:
    en: Audiophile in-ear monitors
    es: Auriculares in-ear de alta fidelidad
  about:
    en: Wired earphones that uncover details in songs they thought they knew.
    es: "Con cable, descubren detalles en canciones que creía conocer."
  search:
    en: hifi in ear monitors wired
    es: auriculares in ear hifi monitor
  interests: [music, music production]
  ages: [14, 80]
  price: [25, 50]
  involves: [electronics]
  icon: ear
  role: upgrade
  level: expert
  needs: [hearing]

- id: powered-bookshelf-speakers
  name:
    en: Powered bookshelf speakers
    es: Altavoces activos de estantería
  about:
    en: "True stereo from a phone or turntable, with no amplifier to buy."
    es: "Estéreo de verdad desde el teléfono o el tocadiscos, sin amplificador."
  search:
    en: powered bookshelf speakers bluetooth
    es: altavoces estantería activos bluetooth
  interests: [music, vinyl records]
  ages: [16, 95]
  price: [90, 150]
  involves: [electronics, noise]
  icon: speaker
  role: upgrade
  needs: [hearing]

- id: guitar-pick-punch
  name:
    en: Guitar pick punch
    es: Troqueladora de púas
  about:
    en: Turns expired cards into an endless supply of picks.
    es: Convierte tarjetas viejas en una reserva inagotable de púas.
  search:
    en: guitar pick punch maker
    es: troqueladora púas guitarra
  interests: [guitar]
  ages: [11, 90]
  price: [15, 26]
  involves: [tools]
  icon: scissors
  role: gear
  kinds: [quirky]
  needs: [hands]

- id: adjustable-tension-capo
  name:
    en: Adjustable-tension capo
    es: Cejilla de tensión regulable
  about:
    en: Changes key without pulling the strings out of tune.
    es: Cambia de tono sin desafinar las cuerdas.
  search:
    en: adjustable tension guitar capo
    es: cejilla guitarra tensión regulable
  interests: [guitar]
  ages: [10, 99]
  price: [15, 28]
  icon: guitar
  role: upgrade
  needs: [hands]

- id: rechargeable-clip-tuner
  name:
    en: Rechargeable clip-on tuner
    es: Afinador de pinza recargable
  about:
    en: "Reads the string through the wood, even in a noisy room."
    es: "Capta la cuerda a través de la madera, incluso con ruido alrededor."
  search:
    en: rechargeable clip on guitar tuner
    es: afinador pinza recargable
  interests: [guitar]
  ages: [7, 99]
  price: [12, 24]
  involves: [electronics]
  icon: audio-waveform
  role: gear
  level: basic
  appeal: dull
  needs: [sight]

- id: woven-jacquard-guitar-strap
  name:
    en: Woven sixties-style guitar strap
    es: Correa de guitarra estilo años sesenta
  about:
    en: "A jacquard pattern with leather ends, as worn at Woodstock."
    es: "Tejido jacquard con extremos de cuero, como las de Woodstock."
  search:
    en: jacquard woven guitar strap
    es: correa guitarra jacquard
  interests: [guitar]
  ages: [12, 90]
  price: [24, 42]
  involves: [leather]
  icon: ribbon
  role: upgrade
  level: expert
  appeal: delight

- id: plug-in-headphone-amp
  name:
    en: Plug-in headphone amp
    es: Miniamplificador para auriculares
  about:
    en: A cranked electric guitar at midnight that nobody else hears.
    es: "La guitarra eléctrica a todo volumen a medianoche, sin que nadie la oiga."
  search:
    en: guitar headphone amp
    es: amplificador auriculares guitarra
  interests: [guitar]
  ages: [12, 85]
  price: [35, 58]
  involves: [electronics]
  icon: headphones
  role: gear
  needs: [hearing, hands]

- id: guitar-looper-pedal
  name:
    en: Looper pedal
    es: Pedal looper
  about:
    en: "Records a chord progression to solo over, with one footswitch."
    es: Graba una rueda de acordes para improvisar encima con un solo pisotón.
  search:
    en: guitar looper pedal
    es: pedal looper guitarra
  interests: [guitar, music production]
  ages: [13, 85]
  price: [65, 120]
  involves: [electronics, noise]
  icon: repeat
  role: gear
  level: expert
  appeal: delight
  needs: [hearing, hands]

- id: first-soprano-ukulele
  name:
    en: First soprano ukulele
    es: Primer ukelele soprano
  about:
    en: A real instrument with four soft strings that small fingers can press.
    es: "Un instrumento de verdad, con cuatro cuerdas suaves para dedos pequeños."
  search:
    en: soprano ukulele beginner kit kids
    es: ukelele soprano principiante niños
  interests: [guitar, music]
  ages: [4, 13]
  price: [28, 50]
  involves: [noise]
  icon: guitar
  role: gear
  level: basic
  needs: [hearing, hands]

- id: three-chord-songbook-kids
  name:
    en: Three-chord songbook for children
    es: Cancionero infantil de tres acordes
  about:
    en: Big diagrams and familiar songs that sound right in the first week.
    es: Diagramas grandes y canciones conocidas que suenan bien la primera semana.
  search:
    en: easy guitar songbook for kids
    es: canciones fáciles guitarra niños
  interests: [guitar, singing]
  ages: [6, 12]
  price: [10, 18]
  involves: [books]
  icon: book-open
  role: learn
  level: basic
  needs: [sight, hearing, hands]

- id: luthier-guitar-setup
  name:
    en: Professional setup for their guitar
    es: Puesta a punto con un lutier
  about:
    en: "A luthier adjusts the neck, action and frets until it plays better than new."
    es: "Ajuste de mástil, altura y trastes para que se toque mejor que nueva."
  search:
    en: guitar setup service gift card
    es: ajuste guitarra luthier
  interests: [guitar]
  ages: [14, 95]
  price: [60, 110]
  involves: [vouchers]
  form: experience
  icon: wrench
  role: fix
  level: expert
  kinds: [practical]

- id: wind-up-pyramid-metronome
  name:
    en: Wind-up pyramid metronome
    es: Metrónomo mecánico de pirámide
  about:
    en: A swinging pendulum that is easier to follow than a beep.
    es: Un péndulo que se sigue mejor que cualquier pitido.
  search:
    en: mechanical pyramid metronome
    es: metrónomo mecánico
  interests: [piano, classical music]
  ages: [6, 99]
  price: [24, 42]
  involves: [noise]
  icon: pyramid
  role: gear
  needs: [hearing]

- id: henle-chopin-nocturnes
  name:
    en: Chopin's Nocturnes in an Urtext edition
    es: Nocturnos de Chopin en edición Urtext
  about:
    en: Beautifully engraved pages that lie flat and last a lifetime.
    es: Una partitura de grabado impecable que se queda abierta y dura toda la vida.
  search:
    en: chopin nocturnes henle urtext
    es: chopin nocturnos henle urtext
  interests: [piano, classical music]
  ages: [13, 99]
  price: [24, 38]
  involves: [books]
  icon: file-music
  role: upgrade
  level: expert
  appeal: delight
  needs: [sight, hands]

- id: clip-on-music-stand-light
  name:
    en: Clip-on score light
    es: Lámpara de pinza para partituras
  about:
    en: Spreads warm light over two pages without glare.
    es: Ilumina dos páginas con luz cálida y sin reflejos.
  search:
    en: rechargeable music stand light
    es: lámpara atril recargable
  interests: [piano, classical music]
  ages: [8, 99]
  price: [14, 26]
  involves: [electronics]
  icon: lamp-desk
  role: fix
  kinds: [practical]
  needs: [sight]

- id: write-through-sheet-music-folder
  name:
    en: Write-on sheet music folder
    es: Carpeta de partituras para anotar
  about:
    en: "Holds loose pages by the edges, so fingerings can be penciled in."
    es: Sujeta las hojas por los bordes para apuntar la digitación a lápiz.
  search:
    en: sheet music folder writable
    es: carpeta partituras anotaciones
  interests: [piano, singing]
  ages: [7, 99]
  price: [10, 18]
  icon: folder-open
  role: fix
  appeal: dull
  kinds: [practical]
  needs: [sight]

- id: giant-floor-piano-mat
  name:
    en: Floor piano mat
    es: Alfombra piano
  about:
    en: Keys big enough to play by jumping.
    es: Teclas tan grandes que se tocan saltando.
  search:
    en: kids floor piano mat
    es: alfombra piano infantil
  interests: [piano, music, dance]
  ages: [3, 8]
  price: [16, 28]
  involves: [toys, electronics, noise]
  icon: footprints
  role: play
  needs: [hearing, mobility]

- id: light-up-key-keyboard
  name:
    en: Keyboard with light-up keys
    es: Teclado con teclas luminosas
  about:
    en: Sixty-one keys that show which note comes next.
    es: Sesenta y una teclas que indican qué nota viene después.
  search:
    en: 61 key lighted keyboard piano
    es: teclado 61 teclas iluminadas
  interests: [piano, music]
  ages: [6, 15]
  price: [80, 150]
  involves: [electronics, noise]
  icon: keyboard-music
  role: gear
  level: basic
  needs: [sight, hearing, hands, space]

- id: piano-app-three-months
  name:
    en: Three months of a piano-learning app
    es: Tres meses de una app para aprender piano
  about:
    en: Listens as they play and waits until the notes are right.
    es: Escucha mientras toca y espera hasta que las notas sean correctas.
  search:
    en: flowkey gift subscription
    es: flowkey suscripción regalo
  interests: [piano]
  ages: [9, 90]
  price: [40, 70]
  involves: [screens, subscriptions]
  form: digital
  icon: piano
  role: learn
  level: basic
  needs: [sight, hearing, hands]

- id: engraved-hickory-drumsticks
  name:
    en: Engraved hickory drumsticks
    es: Baquetas de nogal grabadas
  about:
    en: A playable 5A pair with their name burned in.
    es: "Un par 5A listo para tocar, con su nombre grabado."
  search:
    en: personalized engraved drumsticks 5a
    es: baquetas personalizadas 5a
  interests: [drums]
  ages: [8, 85]
  price: [16, 28]
  involves: [noise]
  icon: drum
  role: keepsake
  appeal: delight
  kinds: [personal]
  needs: [hands]

- id: stick-control-stone
  name:
    en: Stick Control
    es: Stick Control
  about:
    en: "George Lawrence Stone's 1935 exercises, still on professionals' stands."
    es: Los ejercicios de 1935 de George Lawrence Stone que aún usan los profesionales.
  search:
    en: stick control george lawrence stone
    es: stick control george lawrence stone
  interests: [drums]
  ages: [11, 90]
  price: [12, 20]
  involves: [books]
  icon: book-open
  role: learn
  level: basic
  needs: [sight, hands]

- id: damper-gels-and-drum-key
  name:
    en: Damper gels and a speed key
    es: Geles apagadores y llave de afinar
  about:
    en: Tames a ringing snare and makes changing heads quick.
    es: Controlan los armónicos de la caja y agilizan el cambio de parches.
  search:
    en: drum damper gel and drum key
    es: gel apagador batería llave afinación
  interests: [drums]
  ages: [12, 85]
  price: [10, 20]
  involves: [tools]
  icon: key
  role: supply
  level: expert
  kinds: [practical]

- id: two-sided-practice-pad
  name:
    en: Two-sided practice pad
    es: Pad de práctica de dos caras
  about:
    en: Realistic rebound at a volume the household can live with.
    es: Rebote realista a un volumen que se tolera en casa.
  search:
    en: double sided drum practice pad 12 inch
    es: pad práctica batería doble cara
  interests: [drums]
  ages: [7, 85]
  price: [24, 42]
  icon: circle-dot
  role: gear
  level: basic
  needs: [hands]

- id: roll-up-electronic-drums
  name:
    en: Roll-up electronic drum kit
    es: Batería electrónica enrollable
  about:
    en: "Pads, pedals and, best of all, a headphone socket."
    es: "Parches, pedales y, lo mejor, salida de auriculares."
  search:
    en: roll up electronic drum kit kids
    es: batería electrónica enrollable
  interests: [drums, music]
  ages: [5, 13]
  price: [35, 62]
  involves: [electronics, toys, noise]
  icon: headphones
  role: play
  level: basic
  needs: [hearing, hands]

- id: birch-snare-cajon
  name:
    en: Birch cajón
    es: Cajón flamenco de abedul
  about:
    en: "Bass and snare in a box to sit on, for sessions without the kit."
    es: "Graves y redobles en una caja, para tocar sin montar la batería."
  search:
    en: birch cajon box drum
    es: cajón flamenco abedul
  interests: [drums, music]
  ages: [12, 80]
  price: [80, 140]
  involves: [noise]
  icon: box
  role: gear
  level: expert
  appeal: delight
  needs: [hearing]

- id: bluetooth-karaoke-microphone
  name:
    en: Karaoke microphone with its own speaker
    es: Micrófono de karaoke con altavoz
  about:
    en: Echo and backing tracks wherever the mood strikes.
    es: Eco y pistas de fondo allí donde den ganas de cantar.
  search:
    en: bluetooth karaoke microphone
    es: micrófono karaoke bluetooth
  interests: [singing, music]
  ages: [4, 60]
  price: [16, 28]
  involves: [electronics, noise]
  icon: mic-vocal
  role: play
  needs: [hearing]

- id: vocal-warm-up-straws
  name:
    en: Vocal warm-up straws
    es: Tubos para calentar la voz
  about:
    en: The quiet exercise singers use to ease the voice in before rehearsal.
    es: El ejercicio silencioso con el que se prepara la voz antes de ensayar.
  search:
    en: singing straw vocal trainer
    es: tubo lax vox entrenamiento vocal
  interests: [singing, theater]
  ages: [12, 90]
  price: [14, 26]
  icon: wind
  role: gear
  level: expert
  kinds: [quirky]

- id: sing-along-sound-book
  name:
    en: Press-and-sing songbook
    es: Libro sonoro de canciones
  about:
    en: Buttons play each tune while the pages give the words.
    es: "Los botones ponen la melodía y las páginas, la letra."
  search:
    en: sing along sound book children
    es: libro sonoro canciones infantiles
  interests: [singing, music]
  ages: [2, 7]
  price: [12, 22]
  involves: [books, electronics, noise]
  icon: book-audio
  role: play
  needs: [hearing]

- id: two-mic-karaoke-machine
  name:
    en: Two-microphone karaoke machine
    es: Karaoke con dos micrófonos
  about:
    en: "Wireless mics and party lights, because duets are half the fun."
    es: "Micrófonos inalámbricos y luces, porque lo mejor son los dúos."
  search:
    en: karaoke machine 2 wireless microphones
    es: karaoke 2 micrófonos inalámbricos
  interests: [singing, music]
  ages: [5, 80]
  price: [35, 65]
  involves: [electronics, noise]
  icon: boom-box
  role: play
  kinds: [for two]
  needs: [hearing]

- id: private-karaoke-room
  name:
    en: Private karaoke room for an evening
    es: Sala privada de karaoke
  about:
    en: "A booth, a huge songbook and only friends listening."
    es: Un repertorio enorme y solo amigos como público.
  search:
    en: private karaoke room gift card
    es: sala karaoke privada regalo
  interests: [singing, kpop]
  ages: [14, 75]
  price: [40, 75]
  involves: [outings, noise]
  form: experience
  icon: party-popper
  role: outing
  needs: [hearing]

- id: record-a-song-studio-hour
  name:
    en: Record a song in a studio
    es: Grabar una canción en un estudio
  about:
    en: "An engineer, a vocal booth and a mixed track to keep."
    es: "Técnico, cabina de voz y una mezcla final para guardar."
  search:
    en: recording studio singing experience gift
    es: experiencia grabar canción estudio
  interests: [singing, music]
  ages: [10, 85]
  price: [80, 150]
  involves: [outings]
  form: experience
  icon: mic
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal]
  needs: [hearing]

- id: record-and-stylus-care-kit
  name:
    en: Record and stylus care kit
    es: Kit de limpieza de vinilos y aguja
  about:
    en: A velvet brush and fluid that lift the crackle from secondhand finds.
    es: Cepillo de terciopelo y líquido para quitar el crujido a los discos usados.
  search:
    en: vinyl record cleaning kit
    es: kit limpieza vinilos
  interests: [vinyl records]
  ages: [14, 99]
  price: [15, 28]
  icon: brush-cleaning
  role: gear
  level: basic
  kinds: [practical]
  needs: [hands]

- id: now-playing-record-stand
  name:
    en: Now-playing record stand
    es: Soporte para el disco que suena
  about:
    en: Shows off the sleeve while the record spins.
    es: Luce la portada mientras gira el vinilo.
  search:
    en: now playing vinyl record stand wood
    es: soporte vinilo now playing madera
  interests: [vinyl records, music]
  ages: [14, 99]
  price: [14, 26]
  involves: [decor]
  icon: disc-album
  role: display
  needs: [sight]

- id: cork-turntable-mat
  name:
    en: Cork turntable mat
    es: Alfombrilla de corcho para tocadiscos
  about:
    en: Less static and dust than the felt one that came with the deck.
    es: Menos estática y polvo que la de fieltro original.
  search:
    en: cork turntable mat
    es: alfombrilla corcho tocadiscos
  interests: [vinyl records]
  ages: [14, 99]
  price: [12, 22]
  icon: disc-3
  role: upgrade

- id: flip-through-record-crate
  name:
    en: Flip-through record crate
    es: Caja de madera para vinilos
  about:
    en: "Holds about seventy LPs face forward, like a shop bin."
    es: "Guarda unos setenta discos de frente, como en una tienda."
  search:
    en: wooden vinyl record storage crate
    es: caja madera discos vinilo
  interests: [vinyl records]
  ages: [14, 99]
  price: [30, 55]
  involves: [decor]
  icon: library
  role: gear
  kinds: [practical]

- id: crate-digging-credit
  name:
    en: An afternoon of crate digging
    es: Una tarde buscando discos
  about:
    en: "Credit at an independent record shop, and company while they browse."
    es: Saldo en una tienda de discos independiente y compañía para rebuscar.
  search:
    en: independent record store gift card
    es: tarjeta regalo tienda de discos
  interests: [vinyl records]
  ages: [14, 99]
  price: [30, 55]
  involves: [vouchers, outings]
  form: experience
  icon: store
  role: outing
  level: expert
  appeal: delight
  needs: [hearing]

- id: manual-record-washer
  name:
    en: Record washing bath
    es: Lavadora manual de vinilos
  about:
    en: Deep-cleans both sides at once and rescues flea-market bargains.
    es: Limpia a fondo las dos caras a la vez y rescata gangas de mercadillo.
  search:
    en: spin clean record washer
    es: lavadora discos vinilo manual
  interests: [vinyl records]
  ages: [16, 99]
  price: [65, 105]
  icon: droplets
  role: fix
  level: expert
  kinds: [practical]
  needs: [hands]

- id: dave-grohl-storyteller
  name:
    en: The Storyteller by Dave Grohl
    es: "The Storyteller, de Dave Grohl"
  about:
    en: "Warm, funny tales from punk vans to Nirvana and Foo Fighters."
    es: "Historias cálidas y divertidas, del punk a Nirvana y Foo Fighters."
  search:
    en: the storyteller dave grohl
    es: dave grohl the storyteller español
  interests: [rock music, drums]
  ages: [15, 99]
  price: [14, 24]
  involves: [books]
  icon: book-open
  role: read
  needs: [sight]

- id: album-cover-jigsaw
  name:
    en: Classic album cover jigsaw
    es: Rompecabezas de una portada mítica
  about:
    en: "A famous sleeve in 500 pieces, boxed like an LP."
    es: "Una carátula famosa en 500 piezas, en caja con forma de LP."
  search:
    en: rock album cover jigsaw puzzle 500
    es: puzzle portada disco rock 500
  interests: [rock music, puzzles]
  ages: [12, 99]
  price: [16, 26]
  icon: puzzle
  role: play
  needs: [sight, hands]

- id: amp-jack-key-holder
  name:
    en: Amplifier key holder
    es: Portallaves con forma de amplificador
  about:
    en: "Keys hang from real jack plugs, so coming home means plugging in."
    es: "Las llaves cuelgan de clavijas reales: llegar a casa es enchufarse."
  search:
    en: guitar amp jack key holder
    es: portallaves amplificador jack
  interests: [rock music, guitar]
  ages: [14, 85]
  price: [16, 28]
  involves: [decor]
  icon: key-round
  role: display
  appeal: delight
  kinds: [quirky]

- id: dark-side-of-the-moon-lp
  name:
    en: The Dark Side of the Moon on vinyl
    es: The Dark Side of the Moon en vinilo
  about:
    en: "Pink Floyd's two unbroken sides, remastered in the gatefold sleeve."
    es: "Las dos caras sin pausas de Pink Floyd, remasterizadas y en carpeta doble."
  search:
    en: dark side of the moon vinyl remastered
    es: dark side of the moon vinilo
  interests: [rock music, vinyl records]
  ages: [13, 99]
  price: [26, 40]
  icon: turntable
  role: play
  level: basic
  needs: [hearing]

- id: screen-printed-gig-poster
  name:
    en: Screen-printed gig poster
    es: Cartel de concierto serigrafiado
  about:
    en: A numbered print from a tour by the band they love.
    es: Una lámina numerada de una gira de su banda favorita.
  search:
    en: screen printed concert poster limited edition
    es: cartel concierto serigrafía rock
  interests: [rock music, art]
  ages: [15, 90]
  price: [32, 60]
  involves: [decor]
  icon: frame
  role: display
  level: expert
  appeal: delight
  needs: [sight]

- id: amp-style-portable-speaker
  name:
    en: Amp-style portable speaker
    es: Altavoz portátil estilo amplificador
  about:
    en: "A metal grille, brass details and a sound voiced for guitars."
    es: "Rejilla metálica, detalles dorados y un sonido pensado para guitarras."
  search:
    en: marshall portable bluetooth speaker
    es: altavoz marshall portátil
  interests: [rock music, music]
  suits: [anyone]
  ages: [14, 90]
  price: [95, 160]
  involves: [electronics, noise]
  icon: speaker
  role: upgrade
  needs: [hearing]

- id: but-beautiful-geoff-dyer
  name:
    en: But Beautiful by Geoff Dyer
    es: "Pero hermoso, de Geoff Dyer"
  about:
    en: "Monk, Mingus and Lester Young in portraits written like solos."
    es: "Monk, Mingus y Lester Young en retratos escritos como solos."
  search:
    en: but beautiful geoff dyer
    es: pero hermoso geoff dyer
  interests: [jazz, reading]
  ages: [16, 99]
  price: [13, 22]
  involves: [books]
  icon: book-open
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: blues-harmonica-in-c
  name:
    en: Blues harmonica in C
    es: Armónica de blues en do
  about:
    en: "The key nearly every lesson uses, small enough for a pocket."
    es: "El tono que usan casi todos los métodos, en tamaño de bolsillo."
  search:
    en: blues harmonica key of c
    es: armónica blues do
  interests: [jazz, music]
  ages: [8, 99]
  price: [14, 28]
  involves: [noise]
  icon: music-4
  role: gear
  needs: [hearing]

- id: great-day-in-harlem-print
  name:
    en: A Great Day in Harlem print
    es: Lámina de A Great Day in Harlem
  about:
    en: "Fifty-seven jazz musicians on one stoop in 1958, to name one by one."
    es: Cincuenta y siete músicos de jazz en una escalinata en 1958.
  search:
    en: a great day in harlem poster
    es: a great day in harlem póster
  interests: [jazz, photography]
  ages: [16, 99]
  price: [15, 28]
  involves: [decor]
  icon: image
  role: display
  needs: [sight]

- id: blue-note-tone-poet-lp
  name:
    en: A Blue Note Tone Poet reissue
    es: Una reedición Tone Poet de Blue Note
  about:
    en: "An overlooked session cut from the original tapes, in a heavy sleeve."
    es: "Una sesión poco conocida, prensada a partir de las cintas originales."
  search:
    en: blue note tone poet vinyl
    es: blue note tone poet vinilo
  interests: [jazz, vinyl records]
  ages: [16, 99]
  price: [34, 48]
  icon: turntable
  role: upgrade
  level: expert
  appeal: delight
  kinds: [luxury]
  needs: [hearing]

- id: jazz-real-book
  name:
    en: The Real Book
    es: The Real Book
  about:
    en: Four hundred standards in the lead sheets used at every jam session.
    es: Cuatrocientos estándares con las partituras de todas las jam sessions.
  search:
    en: the real book sixth edition
    es: the real book sexta edición
  interests: [jazz, piano, guitar]
  ages: [13, 99]
  price: [36, 55]
  involves: [books]
  icon: file-music
  role: gear
  level: basic
  needs: [sight]

- id: jazz-club-table-for-two
  name:
    en: A table for two at a jazz club
    es: Mesa para dos en un club de jazz
  about:
    en: A late set heard from a few feet away.
    es: El último pase de la noche a pocos metros del escenario.
  search:
    en: jazz club tickets gift card
    es: entradas club de jazz regalo
  interests: [jazz]
  ages: [21, 99]
  price: [70, 130]
  involves: [outings]
  form: experience
  icon: music-3
  role: outing
  appeal: delight
  kinds: [for two]
  needs: [hearing]

- id: year-of-wonder-classical
  name:
    en: Year of Wonder
    es: Un año para maravillarse
  about:
    en: Clemency Burton-Hill introduces one piece for each day of the year.
    es: Clemency Burton-Hill presenta una obra para cada día del año.
  search:
    en: year of wonder clemency burton-hill
    es: un año para maravillarse burton-hill
  interests: [classical music]
  ages: [14, 99]
  price: [15, 26]
  involves: [books]
  icon: calendar-heart
  role: read
  needs: [sight, hearing]

- id: story-orchestra-four-seasons
  name:
    en: "The Story Orchestra: Four Seasons"
    es: Las cuatro estaciones en libro sonoro
  about:
    en: A picture book that plays Vivaldi at the press of a page.
    es: Un álbum ilustrado en el que suena Vivaldi al pulsar la página.
  search:
    en: story orchestra four seasons in one day
    es: libro musical cuatro estaciones vivaldi
  interests: [classical music, music]
  ages: [3, 8]
  price: [16, 26]
  involves: [books, electronics, noise]
  icon: book-audio
  role: read
  appeal: delight
  needs: [sight, hearing]

- id: punch-your-own-music-box
  name:
    en: Punch-your-own music box
    es: Caja de música de tiras perforadas
  about:
    en: "Paper strips and a hand crank play Bach, or a tune of their own."
    es: Con tiras de papel y una manivela suena Bach o una melodía propia.
  search:
    en: diy punch paper strip music box
    es: caja de música tiras papel perforadas
  interests: [classical music, music, crafts]
  ages: [9, 99]
  price: [14, 26]
  involves: [noise]
  icon: scroll
  role: project
  appeal: delight
  kinds: [quirky]
  needs: [sight, hearing, hands]

- id: folding-opera-glasses
  name:
    en: Opera glasses with a handle
    es: Prismáticos de ópera con mango
  about:
    en: Brings faces and fingerwork close from the upper circle.
    es: Acercan los rostros y las manos desde el último piso.
  search:
    en: opera glasses with handle
    es: prismáticos de ópera con mango
  interests: [classical music, theater, ballet]
  ages: [12, 99]
  price: [25, 48]
  icon: binoculars
  role: gear
  needs: [sight]

- id: digital-concert-hall-pass
  name:
    en: Berlin Philharmonic streaming pass
    es: Pase digital de la Filarmónica de Berlín
  about:
    en: "A month of live concerts and a vast archive, from the sofa."
    es: "Un mes de conciertos en directo y un enorme archivo, desde el sofá."
  search:
    en: berliner philharmoniker digital concert hall gift voucher
    es: digital concert hall vale regalo
  interests: [classical music]
  ages: [13, 99]
  price: [20, 40]
  involves: [screens, subscriptions]
  form: digital
  icon: monitor-play
  role: join
  level: expert
  appeal: delight
  needs: [hearing]

- id: symphony-seats-for-two
  name:
    en: Two seats at the symphony
    es: Dos butacas para la sinfónica
  about:
    en: "A work they know by heart, with ninety players in the room."
    es: "Una obra que se sabe de memoria, con noventa músicos delante."
  search:
    en: symphony orchestra tickets gift certificate
    es: entradas orquesta sinfónica regalo
  interests: [classical music]
  ages: [12, 99]
  price: [75, 145]
  involves: [outings]
  form: experience
  icon: tickets
  role: outing
  kinds: [for two]
  needs: [hearing]

- id: hip-hop-family-tree
  name:
    en: Hip Hop Family Tree
    es: Hip Hop Family Tree
  about:
    en: "The birth of the culture in the Bronx, told as a vintage comic."
    es: "El nacimiento de la cultura en el Bronx, contado como un cómic de época."
  search:
    en: hip hop family tree book
    es: hip hop family tree cómic
  interests: [hip hop, comics]
  ages: [15, 75]
  price: [16, 28]
  involves: [books]
  icon: book-image
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: rhyme-book-lyric-notebook
  name:
    en: Hardback rhyme book
    es: Cuaderno de rimas
  about:
    en: "Pages laid out for verses, hooks and stray punchlines."
    es: "Páginas pensadas para estrofas, estribillos y frases sueltas."
  search:
    en: rap lyric notebook rhyme book
    es: cuaderno letras rap
  interests: [hip hop, poetry, writing]
  ages: [12, 50]
  price: [10, 20]
  icon: notebook-pen
  role: gear
  needs: [sight]

- id: graffiti-blackbook-markers
  name:
    en: Graffiti blackbook and markers
    es: Blackbook de grafiti con rotuladores
  about:
    en: For working out letter styles on paper.
    es: Para ensayar estilos de letras sobre papel.
  search:
    en: graffiti blackbook marker set
    es: blackbook graffiti rotuladores
  interests: [hip hop, drawing]
  ages: [12, 45]
  price: [16, 28]
  involves: [mess]
  icon: spray-can
  role: gear
  needs: [sight, hands]

- id: illmatic-on-vinyl
  name:
    en: Illmatic on vinyl
    es: Illmatic en vinilo
  about:
    en: "Nas's ten-track debut, in the format its beats were sampled from."
    es: "El debut de Nas, en el formato del que salieron sus bases."
  search:
    en: nas illmatic vinyl
    es: nas illmatic vinilo
  interests: [hip hop, vinyl records]
  ages: [17, 75]
  price: [24, 38]
  icon: turntable
  role: play
  needs: [hearing]

- id: contact-high-photo-book
  name:
    en: Contact High
    es: "Contact High (en inglés)"
  about:
    en: The contact sheets behind hip hop's most famous photographs.
    es: Las hojas de contacto de las fotos más famosas del hip hop.
  search:
    en: contact high visual history of hip-hop
    es: contact high visual history of hip-hop
  interests: [hip hop, photography]
  ages: [15, 80]
  price: [28, 45]
  involves: [books]
  icon: camera
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: pocket-beat-sampler
  name:
    en: Pocket sampler
    es: Sampler de bolsillo
  about:
    en: Records any sound and chops it into a beat on the bus.
    es: Graba cualquier sonido y lo convierte en una base en el autobús.
  search:
    en: pocket operator po-33 ko sampler
    es: pocket operator po-33 sampler
  interests: [hip hop, music production]
  ages: [13, 65]
  price: [85, 115]
  involves: [electronics]
  icon: grid-3x3
  role: gear
  kinds: [geeky]
  needs: [hearing, hands]

- id: kpop-photocard-binder
  name:
    en: Photocard binder
    es: Álbum para photocards
  about:
    en: "Acid-free sleeves for the collection, with the bias on page one."
    es: "Fundas sin ácido para la colección, con su bias en la primera página."
  search:
    en: kpop photocard binder
    es: álbum photocards kpop
  interests: [kpop, collecting]
  ages: [9, 35]
  price: [10, 20]
  icon: wallet-cards
  role: gear
  needs: [sight]

- id: toploader-deco-kit
  name:
    en: Toploader decorating kit
    es: Kit para decorar toploaders
  about:
    en: "Stickers, charms and holders for taking a favorite card everywhere."
    es: "Pegatinas, dijes y fundas para llevar su photocard favorita a todas partes."
  search:
    en: kpop toploader deco kit stickers
    es: kit decorar toploader kpop
  interests: [kpop, crafts]
  ages: [8, 28]
  price: [10, 18]
  icon: sticker
  role: project
  needs: [sight, hands]

- id: hangul-for-kpop-fans
  name:
    en: Korean workbook for K-pop fans
    es: Cuaderno de coreano para fans del K-pop
  about:
    en: Enough Hangul in a few weekends to read along with the lyrics.
    es: Hangul suficiente en unos fines de semana para seguir las letras.
  search:
    en: learn korean workbook kpop fans
    es: aprender coreano hangul cuaderno
  interests: [kpop, languages]
  ages: [11, 60]
  price: [12, 22]
  involves: [books]
  icon: languages
  role: learn
  kinds: [educational]
  needs: [sight]

- id: kpop-photobook-album
  name:
    en: "Their group's album, photobook edition"
    es: "El álbum de su grupo, edición photobook"
  about:
    en: "Sealed, so the random photocard is still a surprise."
    es: "Precintado, para que la photocard siga siendo una sorpresa."
  search:
    en: kpop album photobook version official
    es: álbum kpop oficial photobook
  interests: [kpop]
  ages: [9, 45]
  price: [24, 40]
  icon: disc-album
  role: play
  appeal: delight
  needs: [sight]

- id: kpop-choreography-class
  name:
    en: K-pop choreography class for two
    es: Clase de coreografía K-pop para dos
  about:
    en: "Learn a full chorus, formations included, with a friend."
    es: "Un estribillo completo, con sus formaciones, en buena compañía."
  search:
    en: kpop dance class gift card
    es: clase baile kpop
  interests: [kpop, dance]
  ages: [12, 40]
  price: [25, 45]
  involves: [outings, exercise]
  form: experience
  icon: footprints
  role: learn
  kinds: [for two]
  needs: [hearing, mobility]

- id: official-kpop-lightstick
  name:
    en: Their group's official lightstick
    es: El lightstick oficial de su grupo
  about:
    en: Syncs with the whole arena on concert night.
    es: Se sincroniza con todo el estadio la noche del concierto.
  search:
    en: official kpop lightstick
    es: lightstick oficial kpop
  interests: [kpop]
  ages: [10, 45]
  price: [55, 90]
  involves: [electronics]
  icon: wand-sparkles
  role: gear
  level: expert
  appeal: delight

- id: rick-rubin-creative-act
  name:
    en: The Creative Act by Rick Rubin
    es: "El acto de crear, de Rick Rubin"
  about:
    en: Short chapters from a great producer on getting unstuck.
    es: Capítulos breves de un gran productor para salir del bloqueo.
  search:
    en: the creative act rick rubin
    es: el acto de crear rick rubin
  interests: [music production, music]
  ages: [16, 90]
  price: [16, 28]
  involves: [books]
  icon: lightbulb
  role: read
  needs: [sight]

- id: studio-monitor-isolation-pads
  name:
    en: Monitor isolation pads
    es: Bases aislantes para monitores
  about:
    en: Stops the desk from booming and tilts the speakers toward the ears.
    es: Evitan que retumbe la mesa y orientan los altavoces hacia el oído.
  search:
    en: studio monitor isolation pads
    es: almohadillas aislamiento monitores estudio
  interests: [music production]
  ages: [15, 80]
  price: [14, 26]
  icon: layers
  role: fix
  appeal: dull
  kinds: [practical]

- id: royalty-free-sample-credits
  name:
    en: A month of royalty-free samples
    es: Un mes de samples libres de regalías
  about:
    en: "Credits to spend on drums, loops and vocals cleared for release."
    es: "Créditos para baterías, loops y voces que se pueden publicar."
  search:
    en: splice sounds gift card
    es: splice tarjeta regalo
  interests: [music production, hip hop]
  ages: [14, 65]
  price: [13, 26]
  involves: [screens, subscriptions]
  form: digital
  icon: audio-lines
  role: supply
  needs: [hearing]

- id: stylophone-pocket-synth
  name:
    en: Stylophone
    es: Stylophone
  about:
    en: The stylus-played pocket synth heard on Space Oddity.
    es: El sintetizador de bolsillo que suena en Space Oddity.
  search:
    en: stylophone pocket synthesizer
    es: stylophone sintetizador
  interests: [music production, music]
  ages: [8, 80]
  price: [28, 42]
  involves: [electronics, noise]
  icon: audio-waveform
  role: play
  appeal: delight
  kinds: [quirky]
  needs: [hearing, hands]

- id: closed-back-studio-headphones
  name:
    en: Closed-back studio headphones
    es: Auriculares cerrados de estudio
  about:
    en: An honest sound that reveals what a mix still needs.
    es: Un sonido fiel que revela lo que aún le falta a la mezcla.
  search:
    en: closed back studio monitor headphones
    es: auriculares estudio cerrados
  interests: [music production, music]
  ages: [13, 85]
  price: [42, 72]
  involves: [electronics]
  icon: headphones
  role: gear
  level: basic
  needs: [hearing]

- id: mini-midi-keys-and-pads
  name:
    en: Mini MIDI keyboard with pads
    es: Miniteclado MIDI con pads
  about:
    en: "Keys, drum pads and knobs in the space of a laptop."
    es: "Teclas, pads y perillas en el espacio de un portátil."
  search:
    en: 25 key midi controller drum pads
    es: controlador midi 25 teclas pads
  interests: [music production, hip hop]
  ages: [12, 80]
  price: [75, 120]
  involves: [electronics, screens]
  icon: keyboard-music
  role: gear
  level: basic
  needs: [hearing, hands]

- id: sound-reactive-disco-light
  name:
    en: Sound-reactive disco light
    es: Luz de discoteca que sigue el ritmo
  about:
    en: Turns a bedroom into a dance floor that pulses with the beat.
    es: Convierte la habitación en una pista de baile.
  search:
    en: sound activated disco ball light
    es: luz discoteca activada por sonido
  interests: [dance, singing]
  ages: [4, 30]
  price: [10, 20]
  involves: [electronics]
  icon: sparkles
  role: play
  needs: [sight]

- id: freeze-dance-scarves
  name:
    en: Rainbow dance scarves
    es: Pañuelos de colores para bailar
  about:
    en: "Floaty squares for twirling, tossing and freeze dance."
    es: "Telas ligeras para girar, lanzar y jugar a las estatuas."
  search:
    en: kids dance scarves rainbow
    es: pañuelos danza colores niños
  interests: [dance]
  ages: [3, 8]
  price: [8, 15]
  involves: [toys, exercise]
  icon: wind
  role: play
  needs: [mobility]

- id: dancers-foot-roller-set
  name:
    en: Dancer's foot roller and massage balls
    es: Rodillo y pelotas de masaje para pies
  about:
    en: Five minutes' relief for arches after class.
    es: Cinco minutos de alivio para los arcos después de clase.
  search:
    en: foot roller massage ball set dancers
    es: rodillo pelotas masaje pies
  interests: [dance, ballet, tango]
  ages: [11, 85]
  price: [12, 22]
  icon: footprints
  role: comfort
  kinds: [practical]

- id: light-up-dance-mat
  name:
    en: Light-up dance mat
    es: Alfombra de baile con luces
  about:
    en: "Step on the lights as they flash, faster at every level."
    es: "Hay que pisar las luces a tiempo, más rápido en cada nivel."
  search:
    en: light up dance mat kids
    es: alfombra de baile luces niños
  interests: [dance, music]
  ages: [4, 11]
  price: [28, 48]
  involves: [toys, electronics, noise, exercise]
  icon: grid-3x3
  role: play
  needs: [sight, mobility]

- id: split-sole-dance-sneakers
  name:
    en: Split-sole dance sneakers
    es: Zapatillas de baile de suela partida
  about:
    en: "A spin spot and a flexible arch for salsa, jazz or Zumba."
    es: "Punto de giro y arco flexible para salsa, jazz o zumba."
  search:
    en: split sole dance sneakers
    es: zapatillas baile suela partida
  interests: [dance]
  ages: [12, 75]
  price: [35, 65]
  involves: [clothing, exercise]
  icon: sport-shoe
  role: wear
  needs: [mobility]

- id: beginner-salsa-course-for-two
  name:
    en: A month of salsa for two
    es: Un mes de salsa para dos
  about:
    en: "Four evenings of lessons, enough to join the social at the end."
    es: "Cuatro noches de clase, suficientes para salir a la pista."
  search:
    en: salsa dance classes for two gift voucher
    es: clases de salsa pareja regalo
  interests: [dance]
  ages: [18, 80]
  price: [80, 150]
  involves: [outings, exercise]
  form: experience
  suits: [romantic]
  icon: users
  role: learn
  level: basic
  kinds: [for two]
  needs: [mobility]

- id: twirling-ballerina-music-box
  name:
    en: Twirling ballerina music box
    es: Joyero musical con bailarina
  about:
    en: "Opens to Swan Lake, with room for small treasures."
    es: Al abrirlo suena El lago de los cisnes y guarda pequeños tesoros.
  search:
    en: ballerina musical jewelry box swan lake
    es: joyero musical bailarina
  interests: [ballet]
  ages: [3, 10]
  price: [16, 28]
  involves: [decor, noise]
  icon: music-2
  role: display
  needs: [hearing]

- id: layered-tulle-tutu
  name:
    en: Layered tulle tutu
    es: Tutú de tul de varias capas
  about:
    en: Full enough to fly out in a twirl.
    es: Con vuelo suficiente para levantarse en cada giro.
  search:
    en: kids layered tulle ballet tutu
    es: tutú ballet infantil
  interests: [ballet, dress-up]
  ages: [3, 8]
  price: [10, 20]
  involves: [clothing]
  icon: flower-2
  role: wear

- id: pirouette-turning-board
  name:
    en: Pirouette turning board
    es: Tabla de giros
  about:
    en: Cuts friction so that spotting and balance get the attention.
    es: Reduce la fricción para concentrarse en el eje y la mirada.
  search:
    en: ballet turning board
    es: tabla giros ballet
  interests: [ballet, dance]
  ages: [8, 35]
  price: [12, 24]
  involves: [exercise]
  icon: rotate-cw
  role: gear
  needs: [mobility]

- id: quilted-warm-up-booties
  name:
    en: Quilted warm-up booties
    es: Botas acolchadas de calentamiento
  about:
    en: Slip over ballet shoes to keep feet warm between rehearsals.
    es: Van sobre las zapatillas y mantienen los pies calientes entre ensayos.
  search:
    en: ballet warm up booties
    es: botas calentamiento ballet
  interests: [ballet, dance]
  ages: [8, 70]
  price: [35, 58]
  involves: [clothing]
  icon: footprints
  role: wear
  level: expert
  appeal: delight
  kinds: [cosy]

- id: embroidered-ballet-bag
  name:
    en: Dance bag with their name
    es: Bolsa de ballet con su nombre
  about:
    en: "Separate pockets for shoes, hairpins and a snack."
    es: "Bolsillos separados para zapatillas, horquillas y merienda."
  search:
    en: personalized ballet dance bag
    es: bolsa ballet personalizada
  interests: [ballet, dance]
  ages: [4, 16]
  price: [24, 42]
  icon: handbag
  role: gear
  kinds: [personal, practical]

- id: live-ballet-matinee
  name:
    en: Two seats at a classic ballet
    es: Dos butacas para un ballet clásico
  about:
    en: "Swan Lake, Giselle or The Nutcracker with a live orchestra."
    es: "El lago de los cisnes, Giselle o El cascanueces con orquesta en vivo."
  search:
    en: ballet tickets gift certificate
    es: entradas ballet regalo
  interests: [ballet, classical music]
  ages: [5, 99]
  price: [80, 150]
  involves: [outings]
  form: experience
  icon: theater
  role: outing
  level: expert
  appeal: delight
  kinds: [for two]
  needs: [sight]

- id: two-pocket-tango-shoe-bag
  name:
    en: Two-pocket dance shoe bag
    es: Bolsa doble para zapatos de tango
  about:
    en: Keeps the good shoes from scuffing each other on the way to the milonga.
    es: Evita que los zapatos buenos se rocen camino de la milonga.
  search:
    en: tango dance shoe bag
    es: bolsa zapatos tango
  interests: [tango, dance]
  ages: [16, 90]
  price: [12, 24]
  icon: shopping-bag
  role: gear
  kinds: [practical]

- id: milonga-hand-fan
  name:
    en: Wooden fan for the milonga
    es: Abanico de madera para la milonga
  about:
    en: Cools things down between tandas and folds into a shoe bag.
    es: Refresca entre tandas y cabe en la bolsa de los zapatos.
  search:
    en: wooden spanish hand fan
    es: abanico madera
  interests: [tango, dance]
  ages: [16, 99]
  price: [12, 24]
  icon: fan
  role: gear

- id: borges-tango-lectures
  name:
    en: Borges's four lectures on tango
    es: "El tango: cuatro conferencias, de Borges"
  about:
    en: "The writer recalls the Buenos Aires where it began; in Spanish."
    es: El escritor evoca el Buenos Aires en el que nació el género.
  search:
    en: borges el tango cuatro conferencias
    es: borges el tango cuatro conferencias
  interests: [tango, reading]
  ages: [16, 99]
  price: [13, 24]
  involves: [books]
  icon: book-open
  role: read
  level: expert
  appeal: delight
  needs: [sight]

- id: piazzolla-libertango-lp
  name:
    en: Piazzolla's Libertango on vinyl
    es: "Libertango, de Piazzolla, en vinilo"
  about:
    en: The 1974 album that set the bandoneon among electric instruments.
    es: El disco de 1974 que rodeó el bandoneón de instrumentos eléctricos.
  search:
    en: astor piazzolla libertango vinyl
    es: piazzolla libertango vinilo
  interests: [tango, vinyl records]
  ages: [16, 99]
  price: [26, 44]
  icon: turntable
  role: play
  needs: [hearing]

- id: fileteado-name-sign
  name:
    en: Fileteado name sign
    es: Cartel fileteado con su nombre
  about:
    en: Their name painted in the scrolls and colors of Buenos Aires.
    es: Pintado a mano con las volutas y los colores porteños.
  search:
    en: fileteado porteño custom sign
    es: cartel fileteado porteño personalizado
  interests: [tango, art]
  ages: [18, 99]
  price: [35, 68]
  involves: [decor]
  icon: brush
  role: keepsake
  level: expert
  appeal: delight
  kinds: [personal, handmade]
  needs: [sight]

- id: private-tango-lesson-milonga
  name:
    en: Private tango lesson for two
    es: Clase privada de tango para dos
  about:
    en: "An hour on the embrace and the walk, before a night at the milonga."
    es: Una hora de abrazo y caminata antes de una noche de milonga.
  search:
    en: private argentine tango lesson gift
    es: clase privada tango regalo
  interests: [tango, dance]
  ages: [18, 88]
  price: [70, 125]
  involves: [outings, exercise]
  form: experience
  icon: heart-handshake
  role: learn
  kinds: [for two]
  needs: [mobility]

- id: ad-free-listening-months
  name: {en: Three months of ad-free listening, es: Tres meses de música sin anuncios}
  about:
    en: "Every album that they can think of, from the moment they open the email."
    es: "Todos los discos que se le ocurran, desde que abre el correo."
  search: {en: music streaming digital gift card, es: tarjeta regalo digital música streaming}
  interests: [music, rock music, hip hop, jazz]
  ages: [13, 99]
  price: [30, 40]
  involves: [subscriptions, vouchers]
  form: digital
  icon: audio-lines
  role: join
  needs: [hearing]

- id: song-by-song-guitar-lessons
  name: {en: Lessons in the songs they want to play, es: Clases de las canciones que quiere tocar}
  about:
    en: "Three months of videos that slow each riff down until it sticks."
    es: "Tres meses de vídeos que ralentizan cada riff hasta que sale."
  search: {en: online guitar lessons gift subscription, es: clases online guitarra regalo}
  interests: [guitar]
  ages: [10, 99]
  price: [30, 55]
  involves: [subscriptions, screens]
  form: digital
  icon: guitar
  role: learn
  needs: [sight, hearing, hands]

- id: sheet-music-pass
  name: {en: "A pass to a sheet music library", es: "Acceso a una biblioteca de partituras"}
  about:
    en: "Scores and tabs that play back at any speed."
    es: "Partituras y tablaturas que suenan a la velocidad que quiera."
  search: {en: sheet music tabs subscription gift, es: suscripción partituras tablaturas regalo}
  interests: [guitar, piano, drums]
  ages: [12, 99]
  price: [20, 45]
  involves: [screens, subscriptions]
  form: digital
  icon: music
  role: join
  needs: [sight]
