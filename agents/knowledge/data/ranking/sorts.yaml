# How to tell what sort of thing a liking is, so that the ideas built on its name make sense.
# `interests` are of the sort; `fans_of` are those whose favourites are; `said` are words that come
# just before it in a request, or that end it, as in "Hitchcock films".
craft:
  interests: [drawing, painting, crafts, knitting, crochet, sewing, embroidery, pottery, woodworking, diy, calligraphy, jewelry making, model building, photography, writing]
  said: [makes, making, builds, building, restores, restoring, carves, carving, weaves, weaving, fabrica, restaura, restaurar, talla, teje]
sport:
  interests: [running, cycling, swimming, fitness, soccer, football, basketball, baseball, tennis, padel, pickleball, golf, cricket, rugby, hockey, volleyball, martial arts, skateboarding, gymnastics, motorsport, darts, table tennis, sports, skiing, surfing, climbing, yoga]
  said: [competes in, trains in, trains for, coaches, compite en, entrena]
outdoor:
  interests: [hiking, camping, fishing, hunting, birdwatching, gardening, beekeeping, foraging, sailing, kayaking, diving]
game:
  interests: [board games, chess, puzzles, card games, tabletop rpg]
collecting:
  interests: [collecting]
  said: [collects, collecting, collection of, collection, collector, colecciona, coleccionar, colección de]
instrument:
  interests: [guitar, piano, drums]
  said: [plays the, playing the, toca el, toca la, toca]
music genre:
  interests: [music, rock music, jazz, classical music, hip hop, kpop]
  said: [music, música, rock, metal]
dance:
  interests: [dance, ballet, tango]
  said: [dances, dancing, baila, bailar]
performance:
  interests: [theater, comedy, singing, magic tricks]
film genre:
  interests: [movies, tv series]
  said: [dramas, documentaries, cinema, cine, documentales]
listening:
  said: [podcast, podcasts de]
genre:
  interests: [reading, science fiction, fantasy, horror, true crime, comics, poetry]
  said: [novels, fiction, books, novelas, libros de]
subject:
  interests: [art, history, science, space, math, philosophy, politics, geography, architecture, genealogy, rocks and fossils, nature, aviation, trains]
  said: [history of, history, reads about, documentaries about, studies, historia de, documentales de, estudia]
language:
  interests: [languages]
  said: [speaks, habla]
cuisine:
  interests: [cooking, baking, barbecue, asian food, plant-based cooking, fine dining]
  said: [food, cuisine, comida, cocina]
food:
  interests: [chocolate, cheese, spicy food, pizza, candy]
  said: [eats, eating, cooks, bakes, come, comer]
drink:
  interests: [wine, beer, whisky, cocktails]
  said: [drinks, drinking, glass of, drop of, bebe, copa de]
tech:
  interests: [technology, programming, electronics projects, drones, 3d printing, music production]
animal:
  interests: [dogs, cats, horses, animals, sea life, insects, chickens, aquariums]
  fans_of: [animals, sea life, insects]
  said: [keeps, breeds, cría]
plant:
  interests: [houseplants, flowers]
  said: [grows, growing, cultiva, cultivar]
vehicle:
  interests: [cars, motorcycles]
  said: [drives a, conduce un, maneja un]
musician:
  fans_of: [music, rock music, kpop, jazz, classical music, hip hop]
  said: [listens to, listening to, band, singer, songs, records, albums, escucha, escuchar, canciones de, discos de, cantante, grupo]
author:
  said: [reads, reading, books by, author, lee, leer, novelas de]
screen:
  fans_of: [tv series, movies, anime, science fiction, fantasy, superheroes, disney, robots, horror]
  said: [watches, watching, rewatches, binges, films, movies, series, show, películas de, pelis de, serie]
video game:
  fans_of: [gaming]
  said: [video game, videojuego]
character:
  said: [cartoon, dibujos de]
team:
  fans_of: [soccer, football, basketball, baseball, hockey, rugby, cricket]
  said: [supports, supporter, season ticket, roots for, fc, hincha de, hincha del, socio del, le va al]
place:
  said: [trip to, travel to, been to, going to, visit, grew up in, viaje a, viajar a]
pursuit:
  said: [does, doing, plays, playing, practices, practises, took up, taken up, goes, learning, classes, hace, hacer, practica, juega al, juega a, clases de]
