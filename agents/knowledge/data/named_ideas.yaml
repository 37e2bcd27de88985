# Ideas built on a name, for what the library lacks or has only in general. "{}" stands for the name,
# and `sorts` says which sorts of thing each idea makes sense for.
- id: vinyl
  sorts: [musician]
  name: {en: "{} on vinyl", es: "{} en vinilo"}
  about:
    en: "A classic album in a fine pressing, with a sleeve worth framing."
    es: "Un álbum clásico en buena edición, con una portada digna de enmarcar."
  search: {en: "{} vinyl LP", es: "{} vinilo LP"}
  ages: [13, 99]
  price: [22, 36]
  icon: disc-3
  role: play
  appeal: 3
  needs: [hearing]

- id: gig-poster
  sorts: [musician]
  name: {en: "{}: a concert poster, reprinted", es: "{}: cartel de concierto"}
  about:
    en: "The artwork from a well-known night, ready for the wall."
    es: "El cartel de una noche célebre, listo para la pared."
  search: {en: "{} concert poster print", es: "{} cartel concierto lámina"}
  ages: [10, 99]
  price: [14, 26]
  icon: frame
  role: display
  involves: [decor]
  needs: [sight]

- id: story
  sorts: [musician, athlete, figure]
  name: {en: "{}: the biography", es: "{}: la biografía"}
  about:
    en: "The whole story, with the parts that even admirers have not heard."
    es: "La historia completa, con lo que ni sus admiradores conocen."
  search: {en: "{} biography book", es: "{} biografía libro"}
  ages: [12, 99]
  price: [14, 26]
  icon: book-user
  role: read
  involves: [books]
  needs: [sight]

- id: lyric-print
  sorts: [musician]
  name: {en: "{}: their favorite song, framed", es: "{}: su canción favorita, enmarcada"}
  about:
    en: "You pick the song, and it is printed with a name and a date."
    es: "Tú eliges la canción y se imprime con un nombre y una fecha."
  search: {en: "{} personalized song print framed", es: "{} lámina canción personalizada"}
  ages: [10, 99]
  price: [24, 46]
  icon: music
  role: keepsake
  involves: [decor]
  kinds: [personal]
  appeal: 3
  needs: [sight]

- id: tribute-night
  sorts: [musician]
  name: {en: "{}: a night of the music, live", es: "{}: su música en directo"}
  about:
    en: "Two seats for a concert, or for a good tribute if there is no tour."
    es: "Dos entradas para un concierto, o un buen tributo si no hay gira."
  search: {en: "{} concert or tribute tickets", es: "{} concierto o tributo entradas"}
  ages: [12, 99]
  price: [60, 120]
  icon: ticket
  role: outing
  form: experience
  involves: [outings]
  kinds: [for two]
  needs: [hearing]

- id: fine-edition
  sorts: [author]
  name: {en: "{}: a clothbound edition", es: "{}: una edición de coleccionista"}
  about:
    en: "A favorite title in a binding made to be reread and handed down."
    es: "Un título favorito, encuadernado para releerlo y heredarlo."
  search: {en: "{} collectors edition hardcover", es: "{} edición especial tapa dura"}
  ages: [9, 99]
  price: [18, 36]
  icon: book-marked
  role: upgrade
  involves: [books]
  level: expert
  appeal: 3
  needs: [sight]

- id: authors-world
  sorts: [author]
  name: {en: "{}: the life behind the books", es: "{}: la vida detrás de los libros"}
  about:
    en: "Letters, places and people that found their way into the writing."
    es: "Las cartas, los lugares y las personas que acabaron en su obra."
  search: {en: "{} biography letters book", es: "{} biografía cartas libro"}
  ages: [14, 99]
  price: [15, 27]
  icon: book-user
  role: read
  involves: [books]
  level: expert
  needs: [sight]

- id: page-print
  sorts: [author]
  name: {en: "{}: a favorite passage as a print", es: "{}: un pasaje favorito en lámina"}
  about:
    en: "Lines that they know by heart, set in good type for the wall."
    es: "Unas líneas que se sabe de memoria, bien compuestas para la pared."
  search: {en: "{} literary quote art print", es: "{} lámina cita literaria"}
  ages: [10, 99]
  price: [12, 24]
  icon: quote
  role: display
  involves: [decor]
  needs: [sight]

- id: read-aloud
  sorts: [author]
  name: {en: "{}, read aloud", es: "{} en audiolibro"}
  about:
    en: "A well-cast audiobook makes a familiar writer new again."
    es: "Un audiolibro bien narrado hace nuevo a un autor de siempre."
  search: {en: "{} audiobook gift", es: "{} audiolibro regalo"}
  ages: [6, 99]
  price: [14, 28]
  icon: headphones
  role: read
  form: digital
  needs: [hearing]

- id: monograph
  sorts: [artist]
  name: {en: "{}: a large-format monograph", es: "{}: una monografía en gran formato"}
  about:
    en: "The work reproduced big enough to see how it was made."
    es: "La obra reproducida a un tamaño que deja ver cómo se hizo."
  search: {en: "{} art book hardcover", es: "{} libro de arte tapa dura"}
  ages: [12, 99]
  price: [22, 48]
  icon: book-image
  role: read
  involves: [books]
  level: expert
  appeal: 3
  needs: [sight]

- id: museum-print
  sorts: [artist]
  name: {en: "{}: a museum-quality print", es: "{}: una lámina de calidad de museo"}
  about:
    en: "One well-loved work on heavy paper, in its true colors."
    es: "Una obra muy querida en papel grueso, con sus colores de verdad."
  search: {en: "{} giclee art print", es: "{} lámina giclée"}
  ages: [10, 99]
  price: [16, 32]
  icon: frame
  role: display
  involves: [decor]
  needs: [sight]

- id: exhibition
  sorts: [artist, subject]
  name: {en: "{}: an exhibition, together", es: "{}: una exposición en compañía"}
  about:
    en: "Two tickets for the nearest museum or show that covers it."
    es: "Dos entradas para el museo o la muestra más cercana sobre el tema."
  search: {en: "{} museum exhibition tickets", es: "{} museo exposición entradas"}
  ages: [8, 99]
  price: [28, 56]
  icon: landmark
  role: outing
  form: experience
  involves: [outings]
  kinds: [for two, educational]

- id: jigsaw
  sorts: [artist, place, animal, vehicle, plant]
  name: {en: "{}: a 1000-piece jigsaw", es: "{}: puzle de 1000 piezas"}
  about:
    en: "Several evenings spent among details that they already love."
    es: "Varias tardes entre detalles que ya le encantan."
  search: {en: "{} jigsaw puzzle 1000 pieces", es: "{} puzzle 1000 piezas"}
  ages: [12, 99]
  price: [15, 25]
  icon: puzzle
  role: play
  needs: [sight, hands]

- id: making-of
  sorts: [screen, video game, character]
  name: {en: "{}: the behind-the-scenes book", es: "{}: el libro de cómo se hizo"}
  about:
    en: "Sketches, stills and stories from the people who made it."
    es: "Bocetos, imágenes y anécdotas de quienes lo hicieron."
  search: {en: "{} making of art book", es: "{} libro de arte cómo se hizo"}
  ages: [11, 99]
  price: [20, 40]
  icon: book-image
  role: read
  involves: [books]
  level: expert
  appeal: 3
  needs: [sight]

- id: alternative-poster
  sorts: [screen, video game, character]
  name: {en: "{}: an illustrated poster", es: "{}: un póster ilustrado"}
  about:
    en: "An artist's take on it, good enough for the living room."
    es: "La versión de un ilustrador, digna del salón."
  search: {en: "{} illustrated art print", es: "{} póster ilustrado lámina"}
  ages: [9, 99]
  price: [13, 25]
  icon: frame
  role: display
  involves: [decor]
  needs: [sight]

- id: collectible
  sorts: [screen, video game]
  name: {en: "{}: a collector's piece", es: "{}: una pieza de colección"}
  about:
    en: "An official figure or replica that a fellow fan would spot at once."
    es: "Una figura o réplica oficial que otro fan reconocería al instante."
  search: {en: "{} official collectible replica", es: "{} figura réplica oficial"}
  ages: [9, 70]
  price: [20, 44]
  icon: trophy
  role: display
  involves: [decor]
  kinds: [geeky]

- id: character-toy
  sorts: [character]
  name: {en: "{}: a toy to play out the stories", es: "{}: un juguete para revivir sus historias"}
  about:
    en: "The characters themselves, for adventures made up at home."
    es: "Los propios personajes, para aventuras inventadas en casa."
  search: {en: "{} toy figures", es: "{} juguete figuras"}
  ages: [3, 10]
  price: [14, 28]
  icon: toy-brick
  role: play
  involves: [toys]
  appeal: 3

- id: character-book
  sorts: [character]
  name: {en: "{}: a book of stories", es: "{}: un libro de cuentos"}
  about:
    en: "Familiar faces for bedtime, away from the screen."
    es: "Caras conocidas para antes de dormir, lejos de la pantalla."
  search: {en: "{} story book", es: "{} libro cuentos"}
  ages: [1, 10]
  price: [8, 16]
  icon: book-open
  role: read
  involves: [books]

- id: soft-toy
  sorts: [character, animal, breed]
  name: {en: "{}: a soft toy", es: "{}: un peluche"}
  about:
    en: "A favorite to take to bed and everywhere else."
    es: "Su favorito, para llevarlo a la cama y a todas partes."
  search: {en: "{} plush toy", es: "{} peluche"}
  ages: [0, 11]
  price: [13, 25]
  icon: heart
  role: comfort
  involves: [toys]
  kinds: [cosy]

- id: character-keepsake
  sorts: [character]
  name: {en: "{}: an official collector's edition", es: "{}: una edición oficial de coleccionista"}
  about:
    en: "A well-made piece for someone who never grew out of it."
    es: "Una pieza bien hecha para quien nunca dejó de ser fan."
  search: {en: "{} official collectible", es: "{} figura colección oficial"}
  ages: [11, 99]
  price: [16, 34]
  icon: trophy
  role: display
  involves: [decor]

- id: childs-book
  sorts: [animal, vehicle, place, subject, figure, athlete, plant, sport, thing]
  name: {en: "{}: an illustrated book for children", es: "{}: un libro ilustrado para niños"}
  about:
    en: "Big pictures, and facts to repeat at the dinner table."
    es: "Dibujos grandes y datos para contar a la hora de cenar."
  search: {en: "{} book for kids", es: "{} libro para niños"}
  ages: [3, 11]
  price: [9, 17]
  icon: book-open
  role: read
  involves: [books]
  kinds: [educational]
  needs: [sight]

- id: childs-puzzle
  sorts: [animal, vehicle, character, video game, screen, thing]
  name: {en: "{}: a children's jigsaw", es: "{}: un puzle infantil"}
  about:
    en: "Their favorite subject, put together piece by piece."
    es: "Su tema favorito, montado pieza a pieza."
  search: {en: "{} jigsaw puzzle for kids", es: "{} puzzle infantil"}
  ages: [3, 10]
  price: [10, 18]
  icon: puzzle
  role: play
  involves: [toys]
  needs: [sight]

- id: childs-toy
  sorts: [vehicle, video game, screen, thing]
  name: {en: "{}: a toy", es: "{}: un juguete"}
  about:
    en: "Something to play with, on the one subject that never gets old."
    es: "Algo con lo que jugar, sobre el tema del que nunca se cansa."
  search: {en: "{} toy for kids", es: "{} juguete niños"}
  ages: [2, 10]
  price: [14, 28]
  icon: toy-brick
  role: play
  involves: [toys]

- id: ground-print
  sorts: [team]
  name: {en: "{}: a print of the home ground", es: "{}: una lámina de su estadio"}
  about:
    en: "The place where it all happens, drawn for the wall."
    es: "El lugar donde pasa todo, dibujado para la pared."
  search: {en: "{} stadium art print", es: "{} lámina estadio"}
  ages: [8, 99]
  price: [15, 30]
  icon: frame
  role: display
  involves: [decor]
  appeal: 3
  needs: [sight]

- id: club-history
  sorts: [team]
  name: {en: "{}: the illustrated history", es: "{}: su historia ilustrada"}
  about:
    en: "The great seasons and the painful ones, with the photographs."
    es: "Las grandes temporadas y las que dolieron, con sus fotos."
  search: {en: "{} illustrated history book", es: "{} historia libro"}
  ages: [9, 99]
  price: [16, 32]
  icon: book-image
  role: read
  involves: [books]
  level: expert
  needs: [sight]

- id: colours
  sorts: [team]
  name: {en: "{}: an official scarf or cap", es: "{}: bufanda o gorra oficial"}
  about:
    en: "Their colors, in something that needs no size."
    es: "Sus colores, en algo que no necesita talla."
  search: {en: "{} official scarf cap", es: "{} bufanda gorra oficial"}
  ages: [5, 99]
  price: [16, 30]
  icon: shirt
  role: wear
  involves: [clothing]

- id: retro-shirt
  sorts: [team, athlete]
  name: {en: "{}: a retro shirt", es: "{}: una camiseta retro"}
  about:
    en: "The design from a season that fans still talk about."
    es: "El diseño de una temporada de la que aún se habla."
  search: {en: "{} retro jersey", es: "{} camiseta retro"}
  ages: [8, 99]
  price: [36, 70]
  icon: shirt
  role: wear
  involves: [clothing]
  appeal: 3

- id: stadium-tour
  sorts: [team]
  name: {en: "{}: a stadium tour for two", es: "{}: visita al estadio para dos"}
  about:
    en: "The tunnel, the dressing room and the view from the bench."
    es: "El túnel, el vestuario y la vista desde el banquillo."
  search: {en: "{} stadium tour tickets", es: "{} tour estadio entradas"}
  ages: [6, 99]
  price: [46, 84]
  icon: ticket
  role: outing
  form: experience
  involves: [outings]
  kinds: [for two]
  appeal: 3

- id: moment-print
  sorts: [athlete, figure]
  name: {en: "{}: a famous moment, framed", es: "{}: un momento histórico, enmarcado"}
  about:
    en: "The photograph that every fan remembers."
    es: "La foto que todo aficionado recuerda."
  search: {en: "{} framed photo print", es: "{} cuadro foto enmarcada"}
  ages: [7, 99]
  price: [16, 32]
  icon: frame
  role: display
  involves: [decor]
  needs: [sight]

- id: old-map
  sorts: [place]
  name: {en: "{}: an old map, reprinted", es: "{}: un mapa antiguo en lámina"}
  about:
    en: "A place that matters to them, as it was drawn long ago."
    es: "Un lugar que le importa, tal como se dibujó hace mucho."
  search: {en: "{} vintage map print", es: "{} mapa antiguo lámina"}
  ages: [12, 99]
  price: [16, 32]
  icon: map
  role: display
  involves: [decor]
  appeal: 3
  needs: [sight]

- id: place-book
  sorts: [place]
  name: {en: "{}: a book of photographs", es: "{}: un libro de fotografías"}
  about:
    en: "For remembering it, or for planning what to see."
    es: "Para recordarlo o para planear qué ver."
  search: {en: "{} photography coffee table book", es: "{} libro de fotografía"}
  ages: [12, 99]
  price: [20, 40]
  icon: book-image
  role: read
  involves: [books]
  needs: [sight]

- id: taste-of
  sorts: [place, cuisine]
  name: {en: "{}: a box of its flavors", es: "{}: una caja con sus sabores"}
  about:
    en: "Snacks and pantry things that are hard to find elsewhere."
    es: "Dulces y productos de despensa difíciles de encontrar fuera."
  search: {en: "{} food gift box", es: "{} caja productos típicos"}
  ages: [8, 99]
  price: [22, 42]
  icon: package
  role: treat
  involves: [food, sweets, gluten, nuts, dairy]
  kinds: [consumable]

- id: cookbook
  sorts: [cuisine, food]
  name: {en: "{}: a cookbook devoted to it", es: "{}: un recetario dedicado"}
  about:
    en: "One subject in depth, from the classic way to the surprising ones."
    es: "Un solo tema a fondo, de la receta clásica a las más sorprendentes."
  search: {en: "{} cookbook", es: "{} libro de recetas"}
  ages: [13, 99]
  price: [16, 30]
  icon: book-open
  role: learn
  involves: [books]
  needs: [sight]

- id: tasting-box
  sorts: [food]
  name: {en: "{}: a small maker's selection", es: "{}: una selección artesana"}
  about:
    en: "Several good ones side by side, to compare and argue over."
    es: "Varias de las buenas, para comparar y discutir."
  search: {en: "{} gourmet gift box", es: "{} caja gourmet artesanal"}
  ages: [8, 99]
  price: [20, 40]
  icon: package
  role: treat
  involves: [food]
  kinds: [consumable]
  level: expert
  appeal: 3

- id: cooking-class
  sorts: [cuisine, food]
  name: {en: "{}: a hands-on cooking class", es: "{}: un taller de cocina"}
  about:
    en: "An evening making it with someone who does it for a living."
    es: "Una tarde preparándolo con alguien que vive de ello."
  search: {en: "{} cooking class", es: "{} taller de cocina"}
  ages: [14, 99]
  price: [48, 90]
  icon: chef-hat
  role: learn
  form: experience
  involves: [outings, food]
  needs: [hands]

- id: meal-out
  sorts: [cuisine, food]
  name: {en: "{}: a meal where they do it best", es: "{}: una comida donde mejor lo hacen"}
  about:
    en: "A table for two at the place that locals recommend for it."
    es: "Mesa para dos en el sitio que recomienda la gente de allí."
  search: {en: "best {} restaurant gift voucher", es: "mejor restaurante {} tarjeta regalo"}
  ages: [12, 99]
  price: [44, 86]
  icon: utensils
  role: outing
  form: experience
  involves: [outings, food]
  kinds: [for two]

- id: tasting-set
  sorts: [drink]
  name: {en: "{}: a tasting set", es: "{}: un set de cata"}
  about:
    en: "Small measures of several, to find a new favorite."
    es: "Pequeñas medidas de varios, para dar con un nuevo favorito."
  search: {en: "{} tasting gift set", es: "{} set de cata regalo"}
  ages: [18, 99]
  price: [24, 46]
  icon: glass-water
  role: treat
  involves: [food, alcohol]
  kinds: [consumable]
  appeal: 3

- id: guided-tasting
  sorts: [drink]
  name: {en: "{}: a guided tasting", es: "{}: una cata guiada"}
  about:
    en: "An hour or two with someone who knows how it is made."
    es: "Un par de horas con alguien que sabe cómo se elabora."
  search: {en: "{} tasting experience", es: "{} cata guiada"}
  ages: [18, 99]
  price: [34, 66]
  icon: ticket
  role: outing
  form: experience
  involves: [outings, alcohol]

- id: naturalist-print
  sorts: [animal, breed, plant]
  name: {en: "{}: a naturalist's illustration", es: "{}: una ilustración de naturalista"}
  about:
    en: "Drawn with care, as in the old books, and ready to frame."
    es: "Dibujada con mimo, como en los libros antiguos, y lista para enmarcar."
  search: {en: "{} vintage illustration print", es: "{} lámina ilustración antigua"}
  ages: [10, 99]
  price: [13, 25]
  icon: frame
  role: display
  involves: [decor]
  needs: [sight]

- id: handmade-likeness
  sorts: [animal, breed]
  name: {en: "{}: a handmade likeness", es: "{}: una figura hecha a mano"}
  about:
    en: "Small, and carved or modeled by someone who knows the animal."
    es: "Pequeña, y tallada o modelada por alguien que conoce al animal."
  search: {en: "{} handmade figurine", es: "{} figura hecha a mano"}
  ages: [10, 99]
  price: [18, 36]
  icon: paw-print
  role: display
  involves: [decor]
  kinds: [handmade]
  appeal: 3

- id: sponsorship
  sorts: [animal]
  name: {en: "{}: sponsor one in their name", es: "{}: un apadrinamiento a su nombre"}
  about:
    en: "A rescue or wildlife charity sends a certificate and news."
    es: "Una protectora o reserva envía un certificado y noticias."
  search: {en: "sponsor {} charity gift", es: "apadrinar {} regalo"}
  ages: [5, 99]
  price: [20, 40]
  icon: heart-handshake
  role: cause
  form: digital
  kinds: [charity, eco]
  appeal: 3

- id: encounter
  sorts: [animal]
  name: {en: "{}: a visit to meet them", es: "{}: una visita para verlos de cerca"}
  about:
    en: "A sanctuary, farm or park where they can be seen up close."
    es: "Un santuario, granja o parque donde verlos de cerca."
  search: {en: "{} encounter visit tickets", es: "{} visita de cerca entradas"}
  ages: [3, 99]
  price: [34, 70]
  icon: ticket
  role: outing
  form: experience
  involves: [outings]

- id: rare-variety
  sorts: [plant]
  name: {en: "{}: an unusual variety", es: "{}: una variedad poco común"}
  about:
    en: "One from a specialist grower that they are unlikely to have."
    es: "Una de un vivero especializado, que difícilmente tendrá."
  search: {en: "{} rare variety live plant", es: "{} variedad rara planta"}
  ages: [12, 99]
  price: [18, 38]
  icon: sprout
  role: supply
  involves: [plants]
  level: expert
  appeal: 3

- id: scale-model
  sorts: [vehicle]
  name: {en: "{}: a die-cast model", es: "{}: una miniatura de metal"}
  about:
    en: "The real shape, small enough for a desk."
    es: "La silueta de verdad, a tamaño de escritorio."
  search: {en: "{} diecast model", es: "{} miniatura metal escala"}
  ages: [10, 99]
  price: [18, 40]
  icon: car
  role: display
  involves: [decor]
  appeal: 3

- id: blueprint
  sorts: [vehicle, instrument, tech]
  name: {en: "{}: a technical drawing for the wall", es: "{}: un plano técnico para la pared"}
  about:
    en: "How it is put together, drawn as an engineer would."
    es: "Cómo está hecho, dibujado como lo haría un ingeniero."
  search: {en: "{} blueprint patent print", es: "{} lámina plano patente"}
  ages: [12, 99]
  price: [13, 25]
  icon: drafting-compass
  role: display
  involves: [decor]
  kinds: [geeky]
  needs: [sight]

- id: standard-book
  sorts: [craft, sport, outdoor, game, instrument, dance, performance, tech, pursuit, collecting, drink, plant]
  name: {en: "{}: the book that enthusiasts recommend", es: "{}: el libro que recomiendan los aficionados"}
  about:
    en: "A well-reviewed book on its methods, its history and its people."
    es: "Un libro bien valorado sobre su técnica, su historia y su gente."
  search: {en: "{} book", es: "{} libro"}
  ages: [11, 99]
  price: [15, 29]
  icon: book-open
  role: read
  involves: [books]
  needs: [sight]

- id: deep-book
  sorts: [film genre, subject, vehicle, animal, music genre, thing]
  name: {en: "{}: a well-reviewed book on it", es: "{}: un buen libro sobre el tema"}
  about:
    en: "One that goes deeper than what they have picked up already."
    es: "Uno que va más allá de lo que ya sabe."
  search: {en: "{} book", es: "{} libro"}
  ages: [12, 99]
  price: [15, 29]
  icon: book-open
  role: read
  involves: [books]
  needs: [sight]

- id: class
  sorts: [craft, instrument, dance, performance, sport, outdoor, pursuit]
  name: {en: "{}: a session with a good teacher", es: "{}: una sesión con un buen profesor"}
  about:
    en: "A class or private lesson, booked at the level that they have reached."
    es: "Un taller o una clase particular, del nivel que ya tiene."
  search: {en: "{} workshop or private lesson gift", es: "{} taller o clase particular regalo"}
  ages: [7, 99]
  price: [34, 70]
  icon: graduation-cap
  role: learn
  form: experience
  involves: [outings]
  kinds: [educational]

- id: specialist-shop
  sorts: [craft, sport, outdoor, game, instrument, dance, performance, tech, pursuit, collecting]
  name: {en: "{}: credit at a specialist shop", es: "{}: un vale de una tienda especializada"}
  about:
    en: "They know exactly what they need next, and this lets them choose it."
    es: "Sabe exactamente qué necesita, y así puede elegirlo."
  search: {en: "{} specialist shop gift card", es: "{} tienda especializada tarjeta regalo"}
  ages: [12, 99]
  price: [20, 40]
  icon: store
  role: supply
  form: digital
  involves: [vouchers]
  appeal: 0

- id: club
  sorts: [craft, outdoor, game, collecting, tech, subject, vehicle, plant, pursuit]
  name: {en: "{}: a year of its club or magazine", es: "{}: un año de su club o revista"}
  about:
    en: "News, meetings and people who care about it as much as they do."
    es: "Noticias, encuentros y gente a la que le importa tanto."
  search: {en: "{} society membership or magazine", es: "{} asociación o revista suscripción"}
  ages: [14, 99]
  price: [26, 54]
  icon: users
  role: join
  form: digital
  involves: [subscriptions]

- id: own-print
  sorts: [sport, outdoor, dance, instrument, performance, pursuit]
  name: {en: "{}: a print with their name on it", es: "{}: una lámina con su nombre"}
  about:
    en: "An illustration of what they love to do, made out to them."
    es: "Una ilustración de lo que le encanta hacer, dedicada a su nombre."
  search: {en: "{} personalized print", es: "{} lámina personalizada"}
  ages: [6, 99]
  price: [13, 25]
  icon: frame
  role: keepsake
  involves: [decor]
  kinds: [personal]
  needs: [sight]

- id: makers-mark
  sorts: [craft]
  name: {en: "{}: a maker's stamp with their name", es: "{}: un sello de autor con su nombre"}
  about:
    en: "For signing the finished work, or the tag that goes with it."
    es: "Para firmar cada pieza terminada, o su etiqueta."
  search: {en: "custom handmade by stamp {}", es: "sello personalizado hecho a mano {}"}
  ages: [12, 99]
  price: [14, 28]
  icon: stamp
  role: keepsake
  kinds: [personal]
  level: expert
  appeal: 3

- id: display-case
  sorts: [collecting]
  name: {en: "{}: a case to show the best pieces", es: "{}: un expositor para las mejores piezas"}
  about:
    en: "Gets the favorites out of the box and keeps the dust off."
    es: "Saca las favoritas de la caja y las protege del polvo."
  search: {en: "{} display case", es: "{} expositor vitrina"}
  ages: [8, 99]
  price: [20, 42]
  icon: gallery-vertical-end
  role: display
  level: expert

- id: watch-live
  sorts: [sport, dance, performance, music genre, instrument]
  name: {en: "{}: two tickets to see it live", es: "{}: dos entradas para verlo en directo"}
  about:
    en: "The best people at it, from good seats, with you for company."
    es: "Los mejores, desde buenos asientos y en tu compañía."
  search: {en: "{} live tickets near me", es: "{} entradas en directo"}
  ages: [7, 99]
  price: [44, 90]
  icon: ticket
  role: outing
  form: experience
  involves: [outings]
  kinds: [for two]
  level: expert

- id: landmark-record
  sorts: [music genre]
  name: {en: "{}: a landmark album on vinyl", es: "{}: un disco imprescindible en vinilo"}
  about:
    en: "One of the records that made the style, in a good pressing."
    es: "Uno de los discos que definieron el estilo, en buena edición."
  search: {en: "{} classic album vinyl", es: "{} disco clásico vinilo"}
  ages: [13, 99]
  price: [20, 34]
  icon: disc-3
  role: play
  needs: [hearing]

- id: vintage-poster
  sorts: [film genre, music genre, subject, game, thing]
  name: {en: "{}: a print for their wall", es: "{}: una lámina para su pared"}
  about:
    en: "A handsome picture of the subject that they always come back to."
    es: "Una imagen bonita del tema al que siempre vuelve."
  search: {en: "{} art print", es: "{} lámina decorativa"}
  ages: [10, 99]
  price: [12, 24]
  icon: frame
  role: display
  involves: [decor]
  needs: [sight]

- id: new-title
  sorts: [genre]
  name: {en: "{}: this year's best-reviewed title", es: "{}: el título mejor valorado del año"}
  about:
    en: "Recent enough that they are unlikely to have got to it yet."
    es: "Tan reciente que difícilmente lo tendrá ya."
  search: {en: "best new {}", es: "{} novedades"}
  ages: [10, 99]
  price: [14, 26]
  icon: book-open
  role: read
  involves: [books]
  needs: [sight]

- id: fans-find
  sorts: [subject, figure, athlete, vehicle, plant]
  name: {en: "{}: something handmade for a fan", es: "{}: algo hecho a mano para un fan"}
  about:
    en: "Small makers turn out things that only a fellow fan would think of."
    es: "Los artesanos crean cosas que solo se le ocurrirían a otro fan."
  search: {en: "{} handmade gift", es: "{} regalo hecho a mano"}
  ages: [10, 99]
  price: [16, 34]
  icon: gift
  role: display
  kinds: [handmade, quirky]

- id: themed
  sorts: [thing]
  name: {en: "{}: a gift on the theme", es: "{}: un regalo sobre el tema"}
  about:
    en: "A search for the things that are made for people who love it."
    es: "Una búsqueda de lo que se hace para quienes lo adoran."
  search: {en: "{} lover gift", es: "regalo {}"}
  ages: [10, 99]
  price: [14, 30]
  icon: gift
  role: display

- id: restored-classic
  sorts: [film genre]
  name: {en: "{}: a collector's edition of a classic", es: "{}: un clásico en edición de coleccionista"}
  about:
    en: "One of the best of its kind, restored, with the extras that fans watch."
    es: "Uno de los mejores del género, restaurado y con buenos extras."
  search: {en: "{} collectors edition blu-ray", es: "{} edición coleccionista blu-ray"}
  ages: [12, 99]
  price: [18, 36]
  icon: disc-3
  role: play
  involves: [screens]
  needs: [sight]

- id: screening
  sorts: [film genre]
  name: {en: "{}: a night at the pictures", es: "{}: una noche de cine"}
  about:
    en: "Two tickets for the next one to reach a big screen near them."
    es: "Dos entradas para la próxima que llegue a una pantalla grande."
  search: {en: "{} cinema screening tickets", es: "{} cine entradas"}
  ages: [10, 99]
  price: [24, 44]
  icon: ticket
  role: outing
  form: experience
  involves: [outings]
  kinds: [for two]

- id: kitchen-speaker
  sorts: [listening]
  name: {en: "{}: a good speaker to hear it on", es: "{}: un buen altavoz para escuchar"}
  about:
    en: "Clear for voices, and light enough to follow them from room to room."
    es: "Nítido con las voces y ligero para llevarlo de una habitación a otra."
  search: {en: "portable radio bluetooth speaker for {}", es: "radio altavoz bluetooth portátil {}"}
  ages: [10, 99]
  price: [26, 56]
  icon: radio
  role: upgrade
  involves: [electronics]
  needs: [hearing]

- id: sleep-band
  sorts: [listening]
  name: {en: "{}: a headband for listening in bed", es: "{}: una cinta para escuchar en la cama"}
  about:
    en: "Flat speakers in a soft band, for one more episode in the dark."
    es: "Altavoces planos en una cinta suave, para un episodio más a oscuras."
  search: {en: "sleep headphones headband for {}", es: "auriculares para dormir cinta {}"}
  ages: [12, 99]
  price: [15, 27]
  icon: headphones
  role: fix
  involves: [electronics]
  needs: [hearing]

- id: recording
  sorts: [listening]
  name: {en: "{}: tickets for a live show", es: "{}: entradas para un programa en directo"}
  about:
    en: "The voices that they know so well, in the same room for once."
    es: "Las voces que tan bien conoce, por una vez en la misma sala."
  search: {en: "{} live show tickets", es: "{} en directo entradas"}
  ages: [14, 99]
  price: [34, 70]
  icon: ticket
  role: outing
  form: experience
  involves: [outings]
  needs: [hearing]

- id: hamper
  sorts: [snack]
  name: {en: "{}: a generous gift box", es: "{}: una caja de regalo bien surtida"}
  about:
    en: "Their weakness, in more kinds than the corner shop has."
    es: "Su debilidad, en más variedades de las que hay en la tienda de siempre."
  search: {en: "{} variety gift box", es: "{} caja regalo surtido"}
  ages: [5, 99]
  price: [14, 30]
  icon: package
  role: treat
  involves: [food]
  kinds: [consumable]

- id: finer-one
  sorts: [goods]
  name: {en: "{}: a really good version", es: "{}: una versión buena de verdad"}
  about:
    en: "The quality that they admire and would not pay for themselves."
    es: "Esa calidad que admira y que nunca se compraría."
  search: {en: "{} luxury gift", es: "{} calidad regalo"}
  ages: [3, 99]
  price: [16, 36]
  icon: gem
  role: upgrade
  kinds: [luxury]

- id: genre-classic
  sorts: [genre]
  name: {en: "{}: a classic in a fine edition", es: "{}: un clásico en edición de lujo"}
  about:
    en: "One of the greats of the kind, bound to be kept."
    es: "Uno de los grandes del género, en una edición para conservar."
  search: {en: "classic {} collectors edition", es: "{} clásico edición especial"}
  ages: [12, 99]
  price: [18, 36]
  icon: book-marked
  role: upgrade
  involves: [books]
  level: expert
  needs: [sight]

- id: picked-monthly
  sorts: [genre]
  name: {en: "{}: three months of picked books", es: "{}: tres meses de libros elegidos"}
  about:
    en: "A bookseller chooses one to their taste each month, and posts it."
    es: "Una librería elige uno a su gusto cada mes y se lo envía."
  search: {en: "{} book subscription gift", es: "{} suscripción de libros regalo"}
  ages: [12, 99]
  price: [40, 66]
  icon: package
  role: join
  form: digital
  involves: [books, subscriptions]
  appeal: 3
  needs: [sight]

- id: bilingual
  sorts: [language]
  name: {en: "{}: a classic with facing translation", es: "{}: un clásico en edición bilingüe"}
  about:
    en: "The original on one page, and help on the other."
    es: "El original en una página y la ayuda en la otra."
  search: {en: "{} parallel text bilingual book", es: "{} libro edición bilingüe"}
  ages: [13, 99]
  price: [12, 24]
  icon: book-open
  role: read
  involves: [books]
  level: expert
  needs: [sight]

- id: in-joke
  sorts: [screen, video game]
  name: {en: "{}: something only a fan would get", es: "{}: algo que solo entiende un fan"}
  about:
    en: "A line or a prop from it, turned into a small thing by a fellow fan."
    es: "Una frase o un objeto suyo, convertido en un detalle por otro fan."
  search: {en: "{} handmade fan gift", es: "{} regalo fan hecho a mano"}
  ages: [12, 99]
  price: [14, 30]
  icon: gift
  role: display
  kinds: [handmade, quirky, funny]

- id: pin
  sorts: [breed, musician, team, screen, video game, character, animal, vehicle, place, sport, instrument, dance]
  name: {en: "{}: an enamel pin or keyring", es: "{}: un pin o un llavero esmaltado"}
  about:
    en: "Small enough to go everywhere, and fellow fans will spot it."
    es: "Va con ellos a todas partes, y otros aficionados lo reconocerán."
  search: {en: "{} enamel pin keyring", es: "{} pin llavero esmaltado"}
  ages: [7, 99]
  price: [6, 12]
  icon: key-round
  role: wear
  appeal: 0

- id: postcards
  sorts: [author, artist, place, subject, animal, plant, figure]
  name: {en: "{}: a set of art postcards", es: "{}: un juego de postales ilustradas"}
  about:
    en: "To send, to frame or to keep their place in a book."
    es: "Para enviar, enmarcar o marcar la página de un libro."
  search: {en: "{} postcard set", es: "{} postales"}
  ages: [9, 99]
  price: [7, 13]
  icon: mail
  role: display
  appeal: 0
  needs: [sight]

- id: gag
  sorts: [craft, sport, outdoor, game, instrument, dance, performance, tech, pursuit, collecting, music genre, subject, food, drink, snack, animal, breed, plant, vehicle, place, musician, author, screen, video game, character, team, athlete, thing]
  name: {en: "{}: the silliest thing on the subject", es: "{}: el regalo más gracioso sobre el tema"}
  about:
    en: "A joke that works only because you know what they love."
    es: "Una broma que solo funciona porque sabes lo que le encanta."
  search: {en: "funny {} gag gift", es: "regalo gracioso broma {}"}
  ages: [10, 99]
  price: [10, 24]
  icon: laugh
  role: play
  involves: [novelty]
  kinds: [funny, quirky]
  only_if_wished: true

- id: made-out
  sorts: [craft, sport, outdoor, game, instrument, dance, performance, tech, pursuit, collecting, music genre, subject, food, drink, snack, animal, plant, vehicle, place, musician, author, screen, video game, character, team, athlete, thing]
  name: {en: "{}: a keepsake made with their name", es: "{}: un recuerdo hecho con su nombre"}
  about:
    en: "What they love, engraved or printed with a name and a date."
    es: "Lo que le encanta, grabado o impreso con un nombre y una fecha."
  search: {en: "personalized {} keepsake", es: "{} regalo personalizado"}
  ages: [5, 99]
  price: [16, 38]
  icon: pen-line
  role: keepsake
  kinds: [personal, handmade]
  only_if_wished: true

- id: short-stories
  sorts: [language]
  name: {en: "{}: short stories for learners", es: "{}: relatos para estudiantes"}
  about:
    en: "Real reading at an easy level, with the hard words explained."
    es: "Lectura de verdad a un nivel fácil, con las palabras difíciles explicadas."
  search: {en: "{} short stories for learners", es: "{} relatos lectura graduada"}
  ages: [11, 99]
  price: [11, 20]
  icon: book-open
  role: learn
  involves: [books]
  kinds: [educational]
  needs: [sight]

- id: conversation
  sorts: [language]
  name: {en: "{}: conversation with a native speaker", es: "{}: conversación con un nativo"}
  about:
    en: "A few online lessons, for the part that no app teaches."
    es: "Unas clases en línea, para lo que no enseña ninguna aplicación."
  search: {en: "{} online tutor gift card", es: "{} profesor nativo online regalo"}
  ages: [12, 99]
  price: [26, 54]
  icon: messages-square
  role: learn
  form: digital
  kinds: [educational]
  level: expert
  appeal: 3
