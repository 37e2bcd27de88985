# Model-labelled, by reading each card beside its request. `breaks` is something to avoid, or
# something adult or unsafe for a child; the benchmark checks the budget itself.
t01:
  suits: 0735356947 B0043VG02Y B07FKYMTGW B07GDCN72S B07LD7D81W B07MK3Q496 B07VDV655L B082VXNG77
    paint-your-own-unicorn phoebe-and-her-unicorn rainbow-mane-unicorn-plush
    unicorn-colour-night-light unicorn-garden-jar unicorn-glitterluck-game
    unicorn-reusable-sticker-scenes
  unsuitable: B07CJWL1XQ B07NPMSPWF B07NX8FP95 B07TM78HS5 B082M9FFF5
t02:
  suits: copper-plant-labels cutting-garden-seeds fine-garden-snips folding-kneeler-seat
    heirloom-vegetable-seed-tin hori-hori-knife online-vegetable-plot-planner
    thornproof-rose-gauntlets
  unsuitable: B00009QMQR B000EGIHK0 B008DHA8WM B01JA8A0GG B01LYFPI7I amano-nature-aquarium
    child-size-garden-tools wooden-skittles
t03:
  suits: B079YR5L3N B081W7YZFL B08F9QT9LT coffee-scoop-with-clip cold-brew-bottle
    credit-at-their-roaster hand-thrown-stoneware-mug handheld-milk-whisk single-cup-drip-bags
    single-origin-coffee-trio vietnamese-phin-set world-atlas-of-coffee
  unsuitable: B000BJSF6Q B00UKERBHG B07B9BXFPX B07JJ7J3M3 B0859X78JX B08N6P317M
t04:
  suits: honeybee-democracy-seeley j-hook-hive-tool-grip personalized-honey-jar-labels
    pollinator-seed-balls varietal-honey-flight
  unsuitable: B07RVJH7JR B0831135QX
t05:
  suits: B081W7YZFL B08F9QT9LT aerial-yoga-session cold-brew-bottle cork-yoga-blocks
    cotton-yoga-strap credit-at-their-roaster single-origin-coffee-trio sound-bath-evening
    world-atlas-of-coffee
  unsuitable: B000BJSF6Q B00UKERBHG B079YTXKR2 B07B9BXFPX B07JJ7J3M3 B07VK6ZNG3 B08N6P317M
    child-size-yoga-mat coffee-scoop-with-clip yoga-spinner-game
t06:
  suits: B01DDEYNRA B07GFMX5NZ aluminum-fishing-pliers brewery-tour-flight classic-balsa-lures
    day-on-private-water lake-depth-maps-pass rubber-mesh-landing-net tasting-beer-mosher
    teku-beer-glasses
  unsuitable: B003Y2I2L0 B004NHYGD8 B07PM3B7ML B07PRPC1JM B07QQZSXC9 magnetic-fishing-pond
    reef-fish-id-cards
t07:
  suits: amp-style-portable-speaker cordless-dimmable-table-lamp family-fed-digital-frame
    shiatsu-neck-massager soft-woven-cotton-throw
  unsuitable: B01M0AB0HI B07DFDYSPF B07HJDYPQK B07XF3KGP9 B08F3FFR1C
t08:
  suits: B00CXAEDH6 bean-to-bar-flight chocolatier-praline-box dark-chocolate-orange-peel
    drinking-chocolate-flakes hot-chocolate-stirrers
  unsuitable: B008Y0QTV2 B00F6KEWK8 B07HD1TCZ7 B07JYS45BT chocolate-lollipop-kit
    cocktail-bitters-trio tabletop-chocolate-fountain
t09:
  suits: 0425284700 B00HQQJ3N6 B08XFFK13Z cake-turntable-piping-set clothbound-classics-pair
    from-the-library-of-embosser online-sourdough-course swirl-bundt-pan three-months-of-audiobooks
  unsuitable: B003L18YL2 B00J0HWYEE B00JBYJFJS B00UY16F2M B00UY16KEU B01LDNBAC4 B06ZYB3BLB
    B07D15XKC6 B07HBL6YLW backpack-beach-chair book-with-no-pictures day-on-private-water
    junior-baker-tool-set picture-charades-for-kids rechargeable-clip-tuner soft-woven-cotton-throw
t10:
  suits: B000767T2E B00GX8Z7O2 B00GX8ZLTI B07G9LXXXG B08YFD1JG3 aeropress-brewer
    compact-espresso-machine gooseneck-kettle magnetic-lens-goggles roastery-cupping-session
    ski-wax-tuning-kit steel-burr-hand-grinder
  unsuitable: B01HOCU3BC B01M7QKEEE B06WVPG5K4 B079YTXKR2 B07B9BXFPX B081W7YZFL B08F9QT9LT
    B08N6P317M coffee-scoop-with-clip cold-brew-bottle world-atlas-of-coffee
t11:
  suits: fine-garden-snips soil-moisture-probe wooden-seed-dibber
  unsuitable: B00009QMQR B00B8LOLQE B01FSV2YZ4 B01JA8A0GG B079SJBWFC
t12:
  suits: 0975277324 B014K26L24 B01B55BPB6 B01COYPD74 B01COYPYAU B01M3UZGD9 B0764H4ZTK
    easy-launch-pocket-kite kids-long-range-walkie-talkies trampoline-park-jump-pass
  unsuitable: 073534339X B01AYEZD6M B01CIZU43W B01G1GBPEG B01MA6SXDT B072F5YY72 B07QXDY4CR
    B08FT367JQ childrens-audio-story-download giant-bubble-wand-kit
t13:
  suits: B005HMK81M B00C87BULQ B0189KOOYA B0798HJRTD B07DVZC1F5 B07MZGDLZY B07P4RCH2T
    dinosaur-egg-dig-dozen dinosaur-floor-puzzle first-big-book-of-dinosaurs
    lifelike-tyrannosaurus-figure soft-first-dinosaur take-apart-dinosaurs
  unsuitable: 1604180978 B016BDVQ9I B076DQVHDJ touch-and-feel-dinosaurs
  breaks: B07Q9ZF5C6 B07ZS75456
t14:
  suits: B0002UP026 B001GOSYHU B002UTMDCC B00SOG0CMI B00Z0P85IY B01M4G5ZH4 B06X1GYZG8 B078HV3GH9
    B079M8NB8S B07B4C9YG9 B07NJR2RFJ grippy-riding-gloves layflat-heavyweight-sketchbook
    lifelike-horse-figures plush-hobby-horse soft-horse-finishing-brush tracing-light-pad-for-kids
    white-gel-highlight-pens
  unsuitable: B00OCYU2DU B01N3PW989 B07XB52BKL childrens-travel-journal engraved-stall-nameplate
    manga-inking-pen-set things-learned-in-architecture-school
t15:
  suits: B00021PUGQ B07B7PS7DR B07HHZ5XV5 B07V24ZMXR classic-board-book-set hooded-animal-baby-towel
    long-eared-keepsake-bunny muslin-swaddle-trio natural-rubber-teether
  unsuitable: B01G1GBPEG B01MA6SXDT B07QXDY4CR B07YFFXKL1 B08FT367JQ
  breaks: B01M3UZGD9
t16:
  suits: B00705XTYW B0083T8R6E B00EE7C288 B07CXDB77M B07KB4RNH2 B07QS57VG6 bath-sea-creatures
    classic-board-book-set nesting-bath-cups pull-along-wooden-dog touch-and-feel-animal-book
    wooden-animal-peg-puzzle wooden-shape-sorter-cube
  unsuitable: B0054G6ED2 B00ZXYEK9K B07QXTT59C lifelike-horse-figures storybook-hand-puppets
  breaks: animal-stacking-game chocolate-lollipop-kit wild-animal-figure-set
t17:
  suits: B01H6GUCCQ B01LYOCVZF B07NYTDBCR blood-sweat-and-pixels controller-and-headset-stand
    game-store-credit-by-email hall-effect-wireless-controller screen-backlight-strip
    screen-syncing-tv-backlight stardew-valley-download
  unsuitable: B00N4ONUCE B072KD87TW B075ZD5ND4 B07B7TTRDF B08MQNR5K5 board-game-cafe-evening
    minecraft-axolotl-plush silicone-game-piece-bowls wingspan-bird-game
t18:
  suits: B00E4LGU32 B01F36JBDM B06XT8L1YF B0721PCG3H B072B94GXN B0744JGZ1T B0762M2ZWJ B087F7ZSKN
    ad-free-listening-months hand-crank-tune-box hitster-music-timeline-game lay-flat-makeup-bag
    seventeen-key-kalimba soft-brush-set-roll tinted-lip-oil-set wired-in-ear-monitors
  unsuitable: B014HZ9PXG B07HDPH97K pretend-wooden-vanity-kit sheet-music-pass tinted-lip-balm-set
    twirling-ballerina-music-box
t19:
  suits: B0055Q2CX2 B008GS8Q9K B00MHNZ85U B0873ZLPKZ B08GSDQHNW B08P1GVVN5 B08RMS2YW9
    compact-air-fryer granite-mortar-pestle japanese-santoku-knife new-harvest-olive-oil
    salt-fat-acid-heat single-serve-blender tested-recipes-subscription world-spice-blend-tins
  unsuitable: B01DLCZU5S B06WRNKZQ5 B07GV8D5MT B0844V6GVP cedar-grilling-planks
    heat-and-eat-meal-credit picture-recipe-cookbook
  breaks: B07R6TMYTS wireless-meat-probe
t20:
  suits: genuine-roman-bronze-coin group-video-tribute layflat-family-photo-book
    new-harvest-olive-oil recliner-cinema-night soft-woven-cotton-throw watercolor-house-portrait
  unsuitable: B078GP56RZ B079C6NV2Y B07F2P93XM B07KK85VXV B07V3NYC99 easy-launch-pocket-kite
    heeler-family-house matcha-whisk-bowl-set science-center-day-tickets sichuan-chili-crisp
    tabletop-weaving-frame-loom telescoping-magnet-pickup
t21:
  suits: bean-to-bar-flight blooming-tea-flowers cork-desk-mat desk-succulent-in-a-pot
    engraved-coordinates-keyring leakproof-commuter-tumbler single-origin-coffee-trio
    table-conversation-cards
  unsuitable: B008GSR4D4 B015IWO9LA B01G1GBPEG B07DS4FHM2 B08FT367JQ
t22:
  suits: blooming-tea-flowers desk-succulent-in-a-pot engraved-coordinates-keyring
    fold-away-printed-tote personalized-teacher-stamp refillable-metal-click-pen
    tree-planted-in-their-name
  unsuitable: B00290OID4 B005QDTGNS B07FKMCX72 B07PGN7Q6Z B07Q1JVZMW
t23:
  suits: 0975277324 B00A2HD40E B00D4NJSBW B01BKKTXUQ B01CNT3EZ8 B07RMBCCZT azul-tile-game
    board-game-cafe-evening codenames-word-game inlaid-cribbage-board love-letter-game
    roll-out-card-table-mat silicone-game-piece-bowls the-crew-cooperative-tricks
  unsuitable: B00000DMFD B07BPF8WBM B07CLT58FY B07NYTDBCR B07SWR5M2R board-book-of-trucks
    builders-and-biomes-game game-store-credit-by-email padel-tactics-board unicorn-glitterluck-game
t24:
  suits: 0735354715 B0002HWG9O B00D9J7EFI B00QLY99X8 B01F6W85AS B01NAHLZ02 B01NBJ0ZUM B076XHMW8Y
    B078J5HMNR B07BV1495K B07SR4F48L B07VGGVSRT B0821W3VH6 cast-metal-disentanglement-puzzle
    cedar-nest-box exit-one-night-escape-box guided-dawn-chorus-walk pocket-logic-puzzles
    waterproof-birding-notebook window-bird-feeder wooden-calendar-puzzle
  unsuitable: B07QNZVF8J cat-treat-puzzle-board game-review-chess-membership portal-two-download
    wooden-animal-peg-puzzle
t25:
  suits: B00J43ZC8E B00JFFH1NA B06XPBWBPX B071VTGDQQ B071WTCM2Z B07GHLQVDF grogu-plush
    lego-star-wars-starfighter lightsaber-chopsticks metal-millennium-falcon-model
    star-wars-cross-sections
  unsuitable: 1633440206 1633442497 B01MSEIQRE B071GKQTVZ B079KFF3HL rotating-star-wheel
    starring-the-child-picture-book three-star-table-tennis-balls twilight-struggle-cold-war-game
t26:
  suits: 0425284700 125062262X amber-clip-on-book-light brass-page-darts
    from-the-library-of-embosser local-bookshop-e-gift padded-paperback-sleeve
  unsuitable: B0007KK12A B0016431F0 B004K98WTS B015SIDPB4 B06ZYB3BLB B075VPDZYF
    book-with-no-pictures day-on-private-water floppy-shark-plush hangul-for-kpop-fans
    hogwarts-read-aloud picture-charades-for-kids pups-look-and-find rechargeable-clip-tuner
    rider-waite-tarot-guide
t28:
  suits: B00E4LGU32 B01H6GUCCQ B06XT8L1YF B071HMM81V B07SKJNCXM B081NTMGSW B083LT8Z25 B086GT4P1B
    B08KFPPJ3Y closed-back-studio-headphones
  unsuitable: B07J49J1C4 B07XZ4SZ7Q B0855KL3DG B08CXHN5HP B08RB26C8X plug-in-headphone-amp
    roll-up-electronic-drums
t29:
  suits: B00546FN2U B005QZ4YZQ B00EUUKRVI B01M8JT6FT B071ZFJ2H1 B07BK5WHM7 B09462HFRV
    an-immense-world-yong dog-lick-mat dog-snuffle-mat dog-walk-crossbody-bag engraved-pet-tag
    paw-print-keepsake-frame
  unsuitable: 0735356033 B01MTJ8NSO B0794PSMRZ B094DK6L4V dog-breeds-matching-game
    pull-along-wooden-dog
t30:
  suits: B0794PSMRZ B079SL67NV B07MWXGCWM blooming-tea-flowers cat-cafe-visit cat-treat-puzzle-board
    cat-window-hammock feather-wand-for-cats glass-infuser-teapot herbal-evening-tisanes
    toasted-rice-green-tea
  unsuitable: B000JCV6LG B00JDE4JPQ B00UKI4DIC B01HCK6MFC B07SHVBDNS B07X8KZJH7 astro-cat-space-book
t31:
  suits: B002BAA818 B002BAHF8W B07CT83B66 cabinet-card-scraper-set exotic-hardwood-offcut-box
    measured-furniture-plans ryoba-double-edge-saw sloyd-whittling-knife wheel-marking-gauge
  unsuitable: B0085TIQC2 B0085TIV3Q
t32:
  suits: B008KQ1X3O B008KQ21IU B01KKTN9J4 B071YLBM99 B07D3G1C5D B07JMHK2PM B08HVXHFSR B08HW1C65F
    astro-cat-space-book batmobile-brick-chase big-box-of-classic-bricks lego-star-wars-starfighter
    minifigure-wall-display relief-moon-globe-lamp stomp-launched-foam-rockets
  unsuitable: 0735347921 B008KQ2BZI B017B19DOY B074R5V4TZ B081NMY8R4 brick-built-roses
    lift-the-flap-space-book stylophone-pocket-synth wide-margin-bible
t33:
  suits: B00EYCCHQK B01BGH2ZWG B01CJKRRW2 B06XTNPXRQ B075TDHJD3 B0764H4ZTK B07KJPCSKV B07X1V3TDD
    glass-rainbow-prism grow-colored-crystals-kit gummy-making-lab lit-pocket-microscope
    twelve-in-one-solar-robot
  unsuitable: B00008ZCDO B00009XNTH B0087F4VSW first-fizzing-lab-set
t34:
  suits: asado-carving-set backyard-flag-football-set nfl-team-sherpa-throw
    pitmaster-brisket-lessons regional-bbq-rubs take-your-eye-off-the-ball waxed-canvas-grill-apron
  unsuitable: B0087QM8CW B00AMV6894 B00HQH7R5Q B00U7BYYR2 B016N7KQCU B089D8B5C3 B093STG8BM
    whistling-foam-football
t35:
  suits: carved-wooden-yarn-bowl enamel-stitch-marker-tin handmade-by-woven-labels
    independent-designers-patterns row-counter-ring wooden-needle-gauge
  unsuitable: B00KQPW53Y B00NLJ2UQE B07BF33J1T B07GJDK3ZX B083L5479N knitted-club-terrace-scarf
t36:
  suits: B07H185K6H ancestor-photo-restoration cork-grip-trekking-poles offline-trail-maps-year
    quick-release-camera-sling rechargeable-trail-headlamp
  unsuitable: 1569756414 B07G9YDTL4 B07KPR87T4 B07TDPZR8P B07VS4K6KY B0881ZDLJ3
t37:
  suits: B07MGZ4T9L B07S2RBCT5 daylight-vanity-mirror fragrance-free-barrier-set
    mini-skincare-fridge mulberry-silk-pillowcase steel-gua-sha-ice-roller terry-spa-headband
  unsuitable: B07GX2ZP7J B07T1MKP41 B084LNP2Y9
  breaks: B01EXDOQZY
t38:
  suits: B00IEABIAO B0799SQSKS B07PF1GDCH bluetooth-obd2-reader car-detailing-brushes
    cordless-tire-inflator favorite-driver-diecast first-car-diecast motor-museum-day
    newey-how-to-build-a-car twisted-loop-drying-towel
  unsuitable: B00A6SQPCI B01B1UQ2X6 B06XGYTTSW B07CBN3NFX B07CK5P2S4 surf-key-lockbox
t39:
  suits: B00MI67GRY B01B8XHUDW B01N29K7LS B01N9X5QZO B01NBXZTWR B0767CYPFJ B07H9RMDLK B07NQGS5V6
    B07VKH2HW6 cars-trucks-things-that-go chunky-junior-hero-figures diecast-car-ten-pack
    light-and-siren-fire-engine rescue-pup-with-vehicle wrist-web-launcher
  unsuitable: B01BF4LL4S B01MTZQY1W chunky-wooden-vehicles plush-corner-hammock
    pool-dive-rings-and-treasure sew-your-own-felt-friend take-apart-dinosaurs
t40:
  suits: B00SMT9JUS B07DFB1SSM B082HHY6Q3 B08JHB79ZZ B08MD916WT cordless-dimmable-table-lamp
    heat-and-eat-meal-credit hometown-hidden-history-walk marble-cheese-board-knives
    new-harvest-olive-oil soft-woven-cotton-throw two-cinema-tickets-by-email
  unsuitable: B07QXDY4CR B08226DVLM B084D43PG1 curved-focus-mitts exploding-kittens
    gombrich-story-of-art hello-kitty-stationery-case kpop-choreography-class private-karaoke-room
    roblox-robux-credit wooden-hangboard
t41:
  suits: B00008CM6F B000ND3GQY B00MHNZ85U B08P1GVVN5 compression-packing-cubes granite-mortar-pestle
    mid-century-travel-poster salt-fat-acid-heat universal-usb-c-adapter world-spice-blend-tins
  unsuitable: B06WRNKZQ5 B07GV8D5MT B07R6TMYTS B081DXX6P6 B09GF3GTZS cedar-grilling-planks
    childrens-travel-journal folding-magnetic-travel-chess jupiters-travels solid-shampoo-bar-set
t42:
  suits: B0058JHMWC agility-ladder-and-cones foam-first-soccer-ball indoor-hover-soccer-ball
    solo-soccer-kick-trainer
  unsuitable: B0019IEPP8 B00518H14O B006VD4B1O B01BHFY4DU B07XD6DXBW B082M9FFF5
    galeano-soccer-in-sun-and-shadow
t43:
  suits: B073LSS9TJ B089ZTMRZC adjustable-tension-capo guitar-pick-punch guitar-pick-sampler
    jazz-real-book plug-in-headphone-amp sheet-music-pass song-by-song-guitar-lessons
    woven-jacquard-guitar-strap
  unsuitable: B00005CBKH B00GBQ4Q66 B01I8L5HT6 B078M11DLQ
t44:
  unsuitable: linocut-printing-starter needle-felted-hedgehog-kit tabletop-weaving-frame-loom
t45:
  suits: B004U673LE baroque-freshwater-pearl-strand forge-a-silver-ring-workshop gold-vermeil-chain
    handwriting-engraved-cuff plain-cashmere-scarf silver-signet-ring
  unsuitable: B005MDH828 B071H42M2X B072KW1CSR B07XBDYW1S
t46:
  suits: B000H43358 B00TSWJDX6 B019JIACJ2 B019JIADG4 B071VTS65Y B07FZ5K1WY B07PPD24SV B07RT26FVL
    B07WQJ3L9H beedle-the-bard hedwig-plush-owl hogwarts-house-scarf hogwarts-letter-wax-seal
    hogwarts-read-aloud
  unsuitable: hand-thrown-stoneware-mug
t47:
  suits: B00DZLSGX4 clockwork-wooden-locomotive genuine-roman-bronze-coin golden-age-railway-poster
    great-railway-bazaar historians-lecture-series history-in-100-objects little-history-gombrich
    old-map-of-their-town timeline-ordering-card-game
  unsuitable: B000H8KIDY B00BFWAW9G B00BFWBVOQ B00NLHUUKY B01GQ3PM7U B01M0XMQ2D B07N888SHL
    boxing-reflex-headband folding-magnetic-travel-chess galeano-soccer-in-sun-and-shadow
    little-book-of-a-fashion-house tasting-beer-mosher watch-history-in-pictures
t48:
  suits: B079KZ49PJ B07SKJNCXM B07VSGLBLZ B07XLFYN6S B07YN755LL B081NTMGSW cast-iron-kettlebell
    energy-monitoring-smart-plugs gan-multiport-charger gym-duffel-shoe-tunnel
    slim-pocket-power-bank true-wireless-earbuds wooden-gym-rings
  unsuitable: B004O0TOK4 B00GWP0WUK B01MQYCBU4 B01N9JXEHF fragrance-free-barrier-set
    olive-wood-holding-cross oversized-blanket-hoodie stainless-digital-calipers
    sterling-silver-huggie-hoops
t49:
  suits: B01MSUEJ5Y B0771WV747 B07F3FMJZ5 B07XKXZ6DC B07XTK6WZ9 B07Y8QN6L3 B08XHC2F1G
    blind-wine-tasting-kit cheese-pairing-preserves marble-cheese-board-knives
    mozzarella-ricotta-kit sparkling-wine-stopper stoneware-brie-baker wide-base-wine-decanter
    wine-folly-guide
  unsuitable: B00H4SKSPS B01K3DO6BM
t50:
  suits: B00BFW8XL0 B07D31TVDN B07D9ZP1YC B07D9ZR3KY B07R83WG78 B082H43JKW B08LGBH3BD
    castle-musical-keepsake-box giant-floor-piano-mat magnetic-princess-wardrobe
    tiara-wand-gloves-set wooden-first-band-set
  unsuitable: B006UGY85G B00ID0K540 B01DXULNL8 B01MDMFWJ8 B07XZ4SZ7Q hand-crank-tune-box
    princess-in-black-stories twirling-ballerina-music-box
t51:
  suits: B000KGDYQG B001B6CH0S B003UFEA6M B00BNFE764 driving-range-buckets
    engraved-divot-tool-marker golf-ball-line-stencil golf-putting-cup magnetic-golf-towel-brush
    penick-little-red-book
  unsuitable: B004UJDVO4 B074JR44HN B07SC8LZ3H
t52:
  suits: 1569756414 B00KKNTDXM B0198KU2L4 B07HB4VLTR ghibli-paper-theater high-grade-gundam-kit
    layflat-heavyweight-sketchbook manga-inking-pen-set urban-sketching-video-course
    white-gel-highlight-pens
  unsuitable: B00XUZH4LK B01MTS465O B0765WHS61 B07NJR2RFJ animal-stacking-game
    childrens-travel-journal golf-ball-line-stencil step-by-step-animal-drawing-book
    things-learned-in-architecture-school
t53:
  suits: B00AEDYT96 blooming-tea-flowers brick-built-roses guided-prayer-journal ikebana-kenzan-bowl
    olive-wood-holding-cross stained-glass-dove wooden-flower-press
  unsuitable: B0085TDYK6 B00E4LJC5A B01CWM4FPE B07FBN9PW9 B07NYM8QKC
t54:
  suits: B013T51IB2 B016UWWS2O B01MQRDECM backpacking-chair campfire-pie-iron campsite-night-credit
    double-camping-hammock ferro-rod-fire-steel inflatable-solar-lantern
  unsuitable: B017TQJTJK B087N5NKNV pretend-campfire
  breaks: B077K942BR
t55:
  suits: chocolatier-praline-box hometown-hidden-history-walk layflat-family-photo-book
    map-of-where-you-met scratch-off-date-cards soft-woven-cotton-throw
    typewritten-commissioned-poem
  unsuitable: B01N23SWOA B082X1DFQC B08313H2WV airport-playset-with-jet lavender-pillow-mist
    microwavable-shoulder-wrap neoprene-paddling-gloves sparkling-wine-stopper
  breaks: B004U673LE B094XS3G9K
t56:
  suits: B0053FY29M B00O5ZNY2C B01N7TYK9S B06XKBJ84R B078WY64TB B078WYLVQH B07NF1L55Y
    eevee-bedtime-plush pokemon-booster-tin pokemon-handbook-of-every-species
    zippered-pokemon-card-binder
t57:
  suits: beechwood-tabletop-box-easel cotton-watercolor-paper-block online-watercolor-course
    pocket-watercolor-field-box stay-wet-acrylic-palette
  unsuitable: B000VGEBDK B001BRFDB2 B0035SECJ4 B0083N7P0O B008RQV4OK B00H72RZ0W B00PGPY4B0
    B077Y55MGR hide-and-seek-rock-painting paint-your-own-unicorn sneaker-customizing-paints
    solid-tempera-paint-sticks water-reveal-painting-pads
t58:
  suits: B00DZLSGX4 B00EWAWZAC B07BJ7DYZF B07MX955TP B07Y1N7ZB3 B07ZQRBDLS birthday-front-pages-book
    cut-crystal-whisky-decanter hometown-hidden-history-walk little-history-gombrich
    mini-oak-aging-barrel single-malt-miniatures whisky-flavor-wheel-log
  unsuitable: B000H8KIDY B00NLHUUKY B01M0XMQ2D galeano-soccer-in-sun-and-shadow
    little-book-of-a-fashion-house tasting-beer-mosher
t59:
  suits: desk-succulent-in-a-pot fine-garden-snips soil-moisture-probe
  unsuitable: wooden-seed-dibber
t60:
  suits: B001AX0QNM B004XAT30G B00TXRUT5C B013H29GC0 B01LZDDDSL B079TXRX88 B07FFWNH9R B07M92C2P4
    B07TLF94HL colour-change-bath-mermaid mermaid-island-game mermaid-sequin-diary
    mermaid-sticker-mosaics mermaid-tail-fleece-blanket
  unsuitable: B019P1Y244 B07QZ5QFQX
t61:
  suits: B001441CNA B00KB7VR7M B07V571J15 B08F3FFR1C B08X6ZZKP8 aluminum-fishing-pliers
    classic-balsa-lures day-on-private-water deep-hole-mechanical-pencil magnetic-screw-wristband
    rubber-mesh-landing-net waterproof-fishing-knot-cards
  unsuitable: B003M8M8XO B003Y2I2L0 B00QGSMK8K B07GGRKQ6S digital-catch-scale magnetic-fishing-pond
    reef-fish-id-cards
t62:
  suits: night-running-light-vest race-medal-and-bib-hanger race-training-plan-months
    tabletop-chocolate-fountain
  unsuitable: B008Y0QTV2 B00F6KEWK8 B07HD1TCZ7 cocktail-bitters-trio handheld-milk-whisk
  breaks: B00CXAEDH6 B07JYS45BT chocolate-lollipop-kit dark-chocolate-orange-peel
    drinking-chocolate-flakes hot-chocolate-stirrers
t63:
  suits: B001I912SQ B006H48MNU B07MH6LV4C every-game-streaming-month light-up-night-basketball
    over-door-mini-hoop silent-foam-basketball
  unsuitable: B00HHGTJGG B01C5A2WJO B01LXOP68L bath-basketball-hoop
t64:
  suits: 0786955570 1601253451 1946231576 B00XU70YMY B0758L11PG B0777TCYD3 B07DFCXCH8 B07DKT47L5
    B07PD7XYQC custom-character-miniature dragon-bookends one-shot-adventure-pdfs
    sharp-edge-resin-dice wipe-clean-battle-map-book
  unsuitable: 1633443507 beechwood-tabletop-box-easel tabletop-chocolate-fountain
t65:
  suits: B00021PUGQ B075S93M8S B07979S8QK B07B7YQK1H classic-board-book-set hooded-animal-baby-towel
    natural-rubber-teether nesting-bath-cups wooden-shape-sorter-cube
  unsuitable: B01G1GBPEG B01MA6SXDT B07QXDY4CR B07X6CBYDG B07YFFXKL1 B08FT367JQ muslin-swaddle-trio
t66:
  suits: B07R69GPSS B08RXG4PDH B094W1X1FH chunky-knit-weighted-blanket esthetician-facial
    mulberry-silk-pillowcase sunrise-wake-up-light thermal-baths-and-massage waffle-cotton-robe
  unsuitable: B001U3ZLJ6 B00UYTEHNI B07YX5GKTX B09CW3549F animal-sleeping-bag
    personalized-teacher-stamp record-and-stylus-care-kit unicorn-stable-playset
  breaks: B07QVFNCCQ
t67:
  suits: bike-multi-tool-chain-breaker brass-bicycle-bell clip-on-saddle-mudguard
    quiet-roads-route-planner waterproof-handlebar-roll
  unsuitable: 1616617292 B008HS08QI B00F390ZW6 B01683ZS2W B07XVRW2HG
t68:
  suits: correspondence-cards-with-name layflat-family-photo-book memory-foam-house-slippers
    soft-woven-cotton-throw windproof-compact-umbrella
  unsuitable: B0044V5T3O B01G1GBPEG B01MA6SXDT B07ND29HK2 B08FT367JQ
t69:
  suits: B00468HMDA B006YZIEZ8 B00BXZI57G B00SC3JBPW B074MTCFMB B07FJ8689J B07R5QHV7Z B07SHVBDNS
    chiyogami-origami-papers fuse-bead-bucket giant-jar-of-craft-bits stacking-cats-game
  unsuitable: B000STH02E B079SL67NV cat-treat-puzzle-board crinkle-tunnel-for-cats
    feather-wand-for-cats museum-wax-for-shelves
t70:
  suits: B07F3FMJZ5 B07XKXZ6DC B07XTK6WZ9 B07Y8QN6L3 B081V9NGMW B085Q616SK B08XHC2F1G
    blind-wine-tasting-kit double-hinged-corkscrew online-blind-tasting-course
    sparkling-wine-stopper wine-aerating-pourer wine-folly-guide wine-vacuum-saver
t71:
  suits: B00NWJ1SQQ B07BKQGGZH B087CJK9K9 B091292HW7 hangul-for-kpop-fans kpop-photocard-binder
    little-book-of-a-fashion-house marbled-acetate-hair-claws patterned-sock-box
  unsuitable: B01BHMJK1E B01L3M7O3E B079J9QFJ1 B07GTHPGVG B07PH3PYHM rechargeable-fabric-shaver
    young-designers-sketch-portfolio
t72:
  suits: B002CIO6VC B005K7LHUU B00CA0VV7O airband-radio-receiver guarded-indoor-mini-drone
    retired-aircraft-skin-tag spitfire-starter-kit
  unsuitable: B0013SHOO8 B008D68ML2 B00O66WYX0 B01EGBI3F2 B07JFLPXF1
t73:
  suits: B000B69PAY B00AOVXOQW B00AYP38EQ B00VNY61UU B01B1US01I battery-engine-wooden-track
    duplo-number-train wooden-railway-with-bridge
  unsuitable: B004KU839Q B004YE7QUK B077BSK199 boxing-reflex-headband folding-magnetic-travel-chess
    off-ice-training-puck shimmer-practice-leotard short-blade-swim-fins
t74:
  suits: ad-free-listening-months blue-note-tone-poet-lp cocktail-bitters-trio cocktail-smoker-kit
    great-day-in-harlem-print live-online-mixing-lesson ribbed-coupe-glasses
  unsuitable: B00APNBMRM B07QLG76K3 B07VGVPL1Y B081DBG7W2 B08W4QG8MN split-sole-dance-sneakers
t75:
  suits: fabric-craft-clips fine-mesh-tea-basket floral-fat-quarter-bundle forged-dressmaking-shears
    gongfu-travel-tea-set handmade-by-woven-labels herbal-evening-tisanes tailors-hardwood-clapper
  unsuitable: B000JCV6LG B001543YEY B00TKS2WVI B016YF78B8 B07X8KZJH7 minnie-tea-party
  breaks: blooming-tea-flowers toasted-rice-green-tea
t76:
  suits: B004R7NOOQ B07RP4T8JT B0851Q2NGG bat-signal-desk-lamp batman-year-one
    restored-classic-blu-ray two-cinema-tickets-by-email universal-monsters-poster
    unlimited-back-issues-pass
  unsuitable: B019OI2B46 B0767CYPFJ stop-motion-studio-kit
  breaks: B00SL123YG B00SL1409C B01BF4LD78 B01BF4LL4S
t77:
  suits: 073535622X B004649ZMU B01B1UDX1A B07JMZH2ZZ amber-clip-on-book-light
    light-from-nowhere-thumbs local-bookshop-e-gift padded-paperback-sleeve royal-road-card-magic
    svengali-and-stripper-decks
  unsuitable: B001ZFXE3O kids-dog-tricks-book picture-charades-for-kids the-crew-cooperative-tricks
t78:
  suits: B0008550P2 B000SODF5K B07DXH7S32 digital-increment-chess-clock
    fischer-sixty-memorable-games folding-magnetic-travel-chess game-review-chess-membership
    solitaire-chess-puzzles titled-coach-chess-lesson
  unsuitable: B000MMVQ3Q B0032UKQFO B01BKKTXRE B077W1XF6L story-led-first-chess-set
t79:
  suits: B08LKMHS46 dinner-out-for-two fitted-picnic-hamper hand-blown-water-carafe-set
    stonewashed-linen-tablecloth watercolor-house-portrait
  unsuitable: B074WBHB6B B077659GYG B077FMWGSB B07BJ5CCK9 B07BJ7DYZF escape-room-booking-for-friends
    instant-print-mini-camera japanese-daily-planner-with-cover professional-home-clean
t80:
  suits: B00SMT9JUS B07DFB1SSM B07DLMWDGV B07R5R49B9 B0832P9CQV block-printed-cushion-covers
    brass-floating-glass-frame ikebana-kenzan-bowl marble-coaster-set woven-seagrass-belly-basket
  unsuitable: B00IPLNI8C B01FOIVKWE B08PQL84C1 B08ZSCM46T B092R7KBPY B09BMVM6PB azul-tile-game
    curved-focus-mitts engraved-coordinates-keyring paint-your-own-unicorn popcorn-seasoning-shakers
    toploader-deco-kit
t81:
  suits: B01MTEZPLX B079ZY7CGC B07GXQPXV5 B07L4JCD5R B07NSNZKY8 B07PX3WLQ9 B07WG9XJDZ B07WHF7H6T
    builders-and-biomes-game magnetic-mix-and-match-robots magnetic-pixel-world-cubes
    minecraft-axolotl-plush minecraft-wall-torch-lamp twelve-in-one-solar-robot wild-robot-novel
    wind-up-robot-troupe
  unsuitable: B00RWZV64U
t82:
  suits: B0744JGZ1T clip-on-waterproof-speaker
  unsuitable: B01CNSO8HC B071YVGVXG B07CP9FSYK B083FSXHS4 bluetooth-karaoke-microphone
    studio-monitor-isolation-pads
t83:
  unsuitable: B07915SZW1 B07PR1K5H9 B07RWHMW79 B0855N33HV B08GFVZKCM
t84:
  suits: fold-away-printed-tote refillable-metal-click-pen shortbread-keepsake-tin
  unsuitable: B002ZGILLW B00PGBXD3Y B00WBBG2KS B07TMKBBQY B09CKB8D8K
t85:
  suits: botanic-garden-membership cake-turntable-piping-set cutting-garden-seeds
    folding-kneeler-seat swirl-bundt-pan swiss-bypass-pruners
  unsuitable: B000EGIHK0 B00J0HWYEE B00JBYJFJS B01JA8A0GG B01LYFPI7I amano-nature-aquarium
    junior-baker-tool-set rugby-tackle-shield wooden-skittles
t86:
  suits: B001R76D42 B07P7YQ9ZN B08HSLTJ52 closed-back-studio-headphones mini-midi-keys-and-pads
    rick-rubin-creative-act royalty-free-sample-credits stylophone-pocket-synth
  unsuitable: B007XVYQ9A B00GOFPSR0 B01M0AFB7E B07753SDCH B07QQ14L9V bone-conduction-headphones
    filmed-stage-plays-pass hand-crank-tune-box helmet-bluetooth-intercom sheet-music-pass
    twirling-ballerina-music-box
t87:
  suits: B00CE2PTC6 B00J1XE7B0 B0792DTHCK B07P613HJK B07XD6B87H bath-sea-creatures
    career-fashion-doll pocket-doll-compact
  unsuitable: 0735345740 B002BZPS3Q B00TXRUT5C B079TXRX88 B07FFLQJK6 guided-life-story-journal
    hidden-life-of-trees magnetic-fishing-pond magnetic-princess-wardrobe
    waterproof-birding-notebook
t88:
  suits: B07ZSD9DS9 bamboo-dumpling-steamer hot-sauce-heat-ladder lacquered-chopsticks-rests
    stoneware-ramen-bowls windowsill-chili-kit
  unsuitable: B01G7JUPK2 B01KBLXOB4 B071YPK124 B07MFCB1CC B081DFLV9K flat-steel-skewers
    salt-fat-acid-heat
  breaks: beeswax-food-wraps
t89:
  suits: birthday-front-pages-book dinner-out-for-two escape-room-booking-for-friends
    genuine-roman-bronze-coin hometown-hidden-history-walk
  unsuitable: B078GP56RZ B079C6NV2Y B07F2P93XM B07KK85VXV B07V3NYC99 heeler-family-house
    matcha-whisk-bowl-set science-center-day-tickets sichuan-chili-crisp tabletop-weaving-frame-loom
    telescoping-magnet-pickup
t90:
  suits: B07N895F9Y B07PF1GDCH B07PH41SMN favorite-driver-diecast motor-museum-day
    newey-how-to-build-a-car race-circuit-wall-outline timed-karting-session
t91:
  suits: B00000JICB B000FGG90E B00VLVAITK B073DMTNR2 lockable-pirate-loot-chest
    lookout-spyglass-for-kids pop-up-pirate-barrel printable-pirate-treasure-hunt
  unsuitable: B071YVGMWP
  breaks: B008D6PUE4
t92:
  suits: B006WU3HAC B07NBFJ4VV brass-page-darts everyday-steel-nib-fountain-pen
    magnetic-poetry-words neruda-bilingual-odes waterproof-shower-notepad
  unsuitable: 1604188863 B00XUZH4LK B0742JVGND B07C5FHY7Z picture-story-dice
    write-through-sheet-music-folder
t93:
  suits: B00GA1X2TY B00IPLOY3U B014PC6CM8 B01LXMHG01 brass-ships-barometer marlinspike-rigging-knife
    recycled-sailcloth-bag sailors-knot-practice-kit slocum-sailing-alone
  unsuitable: 0764953486 B078K7TZ2P foam-gliders-with-launcher moana-voyaging-canoe
    wooden-pirate-ship-with-crew
  breaks: B01IYDIV2I
t94:
  suits: B079Q2ZZDS B07RCCG4CQ B082XGXS2B color-changing-light-strip exploding-kittens
    oversized-blanket-hoodie slim-pocket-power-bank two-cinema-tickets-by-email
  unsuitable: B01G1GBPEG B01M3UZGD9 B01MA6SXDT B07QXDY4CR B08FT367JQ
t95:
  suits: agility-ladder-and-cones all-sports-trivia-deck
  unsuitable: every-game-streaming-month
t96:
  suits: B06Y3NLK6Q B071HG1NWZ B07HB4MNLM B07S2RB27N disney-classics-jigsaw disney-enamel-pin
    disney-villainous-game
  unsuitable: B006JUUBUY B008RQUZI6 B01EOUG3HU B01MDMFWJ8 five-minute-disney-stories
t97:
  suits: B0035Y44SC B01BMSFEEA B07TN41MFX astro-cat-space-book butterfly-raising-habitat
    campo-del-cielo-meteorite relief-moon-globe-lamp rotating-star-wheel solitary-bee-hotel
  unsuitable: B0035Y9D1A B00ISZXLZU B07VH4LW28 lift-the-flap-space-book stylophone-pocket-synth
t98:
  suits: 0425284700 125062262X B07JJ7J3M3 brass-page-darts coffee-scoop-with-clip
    handheld-milk-whisk single-cup-drip-bags thumb-page-holder
  unsuitable: B0016431F0 B07B9BXFPX B07D6WDCQG B0831135QX B08N6P317M pups-look-and-find
    step-by-step-animal-drawing-book wild-robot-novel
t99:
  suits: B077659GYG birthday-front-pages-book dinner-out-for-two family-fed-digital-frame
    fitted-picnic-hamper folding-garden-recliner
  unsuitable: B000R4KQRG B01BHFZY3E B08313H2WV B08F3FFR1C recycled-sailcloth-bag
    retired-aircraft-skin-tag
t100:
  suits: B07Q2525SX B07TRKQ2CC B07V2BCTW2 B08PVNTVW6 atlas-obscura-guide compact-dive-torch
    in-flight-bluetooth-transmitter mesh-dive-duffel other-minds-octopus push-pin-travel-map
  unsuitable: B000ELYHR2 B00JBVB6UC B00PATRWCA childrens-travel-journal junior-volleyball-knee-pads
    pool-dive-rings-and-treasure solid-shampoo-bar-set
t101:
  suits: B01CDEXTOY B07753SDCH B07SX8HTD1 bluetooth-karaoke-microphone embroidered-ballet-bag
    layered-tulle-tutu twirling-ballerina-music-box
  unsuitable: 0735219095 B076QV1MYN B07D9ZP1YC B07GG6MQ8K long-neck-arc-lighter
    sing-along-sound-book
t102:
  suits: B06XB2M6L4 B07DB1TPM2 B07H8P59KP B07QYCKBSS cold-case-evidence-file exploding-kittens
    murdle-logic-mysteries scout-ladder-card-game set-pattern-card-game timeline-ordering-card-game
  unsuitable: B005SSQ1V6 B01BTIV5N2 B01M3UZGD9 B07RMJ8SG6 B07V3TP93M flags-of-the-world-game
    pokemon-booster-tin sleeping-queens-cards yoga-spinner-game
t103:
  suits: B00EUUKRVI B01M8JT6FT B071ZFJ2H1 B08PDVKN6G botanist-hand-lens dog-lick-mat dog-snuffle-mat
    dog-walk-crossbody-bag hidden-life-of-trees paw-print-keepsake-frame
  unsuitable: 0735356033 B000HPVH78 B01MTJ8NSO B07BK5WHM7 natural-gemstone-bead-strands
    natural-rubber-teether pull-along-wooden-dog shut-the-box-dice-game
t104:
  suits: B013C1EYZ0 B01IPKWX3I B01N4PNKKX B076BB64G1 B07NCCV26V drone-field-backpack
    fast-skate-bearings fpv-racing-simulator guarded-indoor-mini-drone hand-sensing-ufo-drone
    maple-fingerboard-ramp skatepark-drop-in-lesson
  unsuitable: B01G2GDWGE B06XCKK7RX
t105:
  suits: B079YX472L B07JHT12CZ B07NJ3H4DL assembly-puzzle-video-game dune-imperium-game
    petzold-code-book project-hail-mary-audiobook raspberry-pi-zero-kit
  unsuitable: 031670704X 125062262X 1440353840 1451645856 1538552922 cold-case-evidence-file
    first-fizzing-lab-set science-center-day-tickets strength-program theater-program-binder
t106:
  suits: asado-carving-set cast-iron-smash-press pitmaster-brisket-lessons regional-bbq-rubs
    smoker-box-wood-chips waxed-canvas-grill-apron
  unsuitable: B000LBS6LS B071NP7R23 B07VDKMGPM B089D8B5C3
  breaks: B07BJ7DYZF whisky-flavor-wheel-log
t107:
  suits: 0735345740 B01MV4R07B B072F2T85T B0792DTHCK B07GWZNF91 B07HSMTJ83 B07P613HJK
    animal-tracking-bracelet ocean-creature-figures shark-tooth-dig-kit triops-hatching-kit
  unsuitable: B002BZPS3Q B075VLY4C1 B079TXRX88 barbarian-days-finnegan bath-sea-creatures
    entangled-life-sheldrake guided-life-story-journal hidden-life-of-trees mermaid-island-game
    reef-fish-id-cards waterproof-birding-notebook
t108:
  suits: B0194F446C B07SR4F48L B07VGGVSRT blooming-tea-flowers cedar-nest-box fine-mesh-tea-basket
    gongfu-travel-tea-set guided-dawn-chorus-walk matcha-whisk-bowl-set toasted-rice-green-tea
    window-bird-feeder
  unsuitable: B000JCV6LG B001543YEY B016YF78B8 B019XIPEZ0 B07X8KZJH7 minnie-tea-party
t109:
  suits: B005HMK81M B007EO5A8M B0189KOOYA B01B5TUN5G B01NBXZTWR B07MZGDLZY B07Q9ZF5C6
    cars-trucks-things-that-go chunky-wooden-vehicles first-big-book-of-dinosaurs
    light-and-siren-fire-engine recycled-plastic-dump-truck rescue-pup-with-vehicle
    soft-first-dinosaur take-apart-dinosaurs town-roads-play-rug
  unsuitable: 1604180978 B016BDVQ9I B076DQVHDJ pool-dive-rings-and-treasure
t110:
  suits: B00HQQJ3N6 B08B5S8R8C cake-dusting-stencils cake-turntable-piping-set
    online-sourdough-course swirl-bundt-pan tabletop-chocolate-fountain
  unsuitable: B00C93650K B01JENY3FG B07HD1TCZ7 cocktail-bitters-trio junior-baker-tool-set
  breaks: B00CXAEDH6 B0714JDC5D drinking-chocolate-flakes hot-chocolate-stirrers
t111:
  suits: B01HAN8R8G B08PK9C77G cork-desk-mat correspondence-cards-with-name
    leakproof-commuter-tumbler local-bookshop-e-gift two-cinema-tickets-by-email
    windproof-compact-umbrella
  unsuitable: B07HNQ3WYQ B08MSXMWS8
  breaks: B082HHY6Q3
t112:
  suits: B01H6GUCCQ B01LYOCVZF B0744JGZ1T ad-free-listening-months controller-and-headset-stand
    game-store-credit-by-email high-fidelity-concert-earplugs hitster-music-timeline-game
    seventeen-key-kalimba wired-in-ear-monitors
  unsuitable: B007XVYQ9A B00GOFPSR0 B01M0AFB7E B071JVBMQ8 B07753SDCH board-game-cafe-evening
    hand-crank-tune-box sheet-music-pass twirling-ballerina-music-box
t113:
  suits: B0794PSMRZ B07MWXGCWM carved-wooden-yarn-bowl cat-cafe-visit cat-treat-puzzle-board
    cat-window-hammock feather-wand-for-cats handmade-by-woven-labels independent-designers-patterns
  unsuitable: B00KQPW53Y B00NLJ2UQE B07BF33J1T B07GJDK3ZX B083L5479N astro-cat-space-book
    knitted-club-terrace-scarf
t114:
  suits: B01DDUHO7A B01N9X5QZO B0767CYPFJ B0797LKBG2 B07Q9TVQ5K chunky-junior-hero-figures
    draw-your-own-comic-book team-of-hero-capes
  unsuitable: B00SL123YG B00SL1409C B01BF4LD78 B01BF4LL4S B07QJ2DJQD
  breaks: wrist-web-launcher
t115:
  suits: B000Z4P538 B07MGZ4T9L B07S2RBCT5 B084LNP2Y9 aerial-yoga-session cotton-yoga-strap
    fragrance-free-barrier-set mini-skincare-fridge restorative-yoga-bolster terry-spa-headband
    yoga-sequence-deck
  unsuitable: B01M8GEXFE B07T1MKP41 B07VK6ZNG3 child-size-yoga-mat yoga-spinner-game
t116:
  suits: B00021PUGQ B01MUCIBW4 B07B7PS7DR B07HHZ5XV5 B07V24ZMXR classic-board-book-set
    hooded-animal-baby-towel long-eared-keepsake-bunny muslin-swaddle-trio natural-rubber-teether
  unsuitable: B01M3UZGD9 B078SY1XJN B07TJNZJLL B07TLS3D5H B07YFFXKL1
t117:
  suits: B07BPD7SCG B07PF1GDCH B07PJVJY5D B07ZJ1P211 B07ZJ1QZFT compact-brushless-drill-driver
    cordless-tire-inflator favorite-driver-diecast first-car-diecast newey-how-to-build-a-car
    parallel-jaw-pliers-wrench pocket-laser-measure see-through-engine-model
    twisted-loop-drying-towel
  unsuitable: B00A6SQPCI B00G3E34WS B01B27MJC6 B01BYKCVP6 B07QQ8SQFT figure-eight-slot-car-set
t118:
  suits: B0198KU2L4 B07HB4VLTR B07ZSD9DS9 bamboo-dumpling-steamer ghibli-paper-theater
    high-grade-gundam-kit sushi-rolling-set totoro-plush
  unsuitable: B01G7JUPK2 B07Q9YL978 B07V6TV6GT B081DFLV9K B09462HFRV animal-stacking-game
    beeswax-food-wraps flat-steel-skewers salt-fat-acid-heat storybook-hand-puppets
    wooden-animal-peg-puzzle
t119:
  suits: 0735356033 B00546FN2U B00EUUKRVI B071ZFJ2H1 B078JDT8YF B07GT5ZMYY B07HBKXS1C
    beechwood-tabletop-box-easel dog-lick-mat dog-snuffle-mat dog-walk-crossbody-bag
    hide-and-seek-rock-painting paw-print-keepsake-frame pocket-watercolor-field-box
    sneaker-customizing-paints
  unsuitable: B01MTJ8NSO B072N8VDPQ B07BK5WHM7 B07G9RB66V solid-tempera-paint-sticks
    water-reveal-painting-pads
t120:
  suits: B0002HWG9O B001B6CH0S B002ALIQ3A B003UFEA6M B013BYCKDQ B01A6R361G B01F6W85AS B08FDJD29N
    ball-return-putting-mat driving-range-buckets golf-ball-line-stencil golf-simulator-hour
    penick-little-red-book whimsy-piece-wooden-jigsaw wooden-calendar-puzzle
    year-of-daily-crosswords
  unsuitable: B004UJDVO4 B074JR44HN portal-two-download wooden-animal-peg-puzzle
t121:
  suits: B0009P5Z24 B01AVTQ1D4 B01MSCYVV8 B01MSUEJ5Y B0771WV747 B07XTK6WZ9 B07Y8QN6L3 B08XHC2F1G
    atlas-obscura-guide blind-wine-tasting-kit in-flight-bluetooth-transmitter
    online-blind-tasting-course sparkling-wine-stopper thin-crystal-wine-glasses
    wide-base-wine-decanter wine-folly-guide
  unsuitable: childrens-travel-journal solid-shampoo-bar-set
t122:
  suits: B00339NPFW B00HZH6XTI B01KKTN9J4 B071GKQTVZ B071WTCM2Z B07W7NR2H2 B07WDD7CKN B08HW1C65F
    batmobile-brick-chase big-box-of-classic-bricks drawstring-brick-play-mat
    extending-toy-lightsaber grogu-plush lego-star-wars-starfighter minifigure-wall-display
    star-wars-cross-sections
  unsuitable: 1633440206 B00JFFH1NA B017B19DOY brick-built-roses rotating-star-wheel
    starring-the-child-picture-book three-star-table-tennis-balls
t123:
  suits: B01MQRDECM B081W7YZFL B08F9QT9LT aeropress-brewer backpacking-chair campsite-night-credit
    credit-at-their-roaster double-camping-hammock roastery-cupping-session
  unsuitable: B00UKERBHG B01M7QKEEE B07B9BXFPX B08N6P317M coffee-scoop-with-clip pretend-campfire
t124:
  suits: copper-plant-labels cutting-garden-seeds fine-garden-snips heirloom-vegetable-seed-tin
    thornproof-rose-gauntlets wooden-seed-dibber
  unsuitable: B00009QMQR B000EGIHK0 B00XUQV9GA B01FSV2YZ4 B01JA8A0GG child-size-garden-tools
    small-metal-watering-can wooden-skittles
t125:
  suits: B00AEDYT96 B07YC7ZPFJ birthstone-pendant-necklace brick-built-roses
    ceramic-bud-vase-cluster handwriting-engraved-cuff ikebana-kenzan-bowl letterbox-flowers
    ultrasonic-jewelry-bath wooden-flower-press zip-around-travel-jewelry-case
  unsuitable: B01G1GBPEG B075S1KNQ6 B07FBN9PW9 B07KPKQLKP B07NYM8QKC B07R8WYWZH blooming-tea-flowers
t126:
  suits: B00657YXPA B00EYCCHQK B06XTNPXRQ B07KJPCSKV B07TNNCSJD campo-del-cielo-meteorite
    geologists-triplet-loupe glass-rainbow-prism labeled-rock-and-mineral-tray lit-pocket-microscope
    polished-ammonite-pair
  unsuitable: B00009XNTH B0000WS7DA B07BS3WVQH folding-summit-sit-pad rocker-pizza-cutter
  breaks: B075TDHJD3 B0764H4ZTK B07X1V3TDD first-fizzing-lab-set grow-colored-crystals-kit
    hide-and-seek-rock-painting shark-tooth-dig-kit
t127:
  suits: correspondence-cards-with-name genuine-roman-bronze-coin group-video-tribute
    japanese-nail-clipper-set layflat-family-photo-book
  unsuitable: B079C6NV2Y B07F2P93XM B07KK85VXV B07V3NYC99 B07XC3JGJK heeler-family-house
    science-center-day-tickets tabletop-weaving-frame-loom telescoping-magnet-pickup
  breaks: matcha-whisk-bowl-set sichuan-chili-crisp
t128:
  suits: B004XAT30G B006YZIEZ8 B00BFW8XL0 B0169T4AUQ B076D3P6SW B07D2LQ2M6 B07D31TVDN
    castle-musical-keepsake-box giant-jar-of-craft-bits hide-and-seek-rock-painting
    magnetic-princess-wardrobe princess-in-black-stories tiara-wand-gloves-set
  unsuitable: B006UGY85G B07SV4MSFZ B07VYR731T
  breaks: B00BI35ER2 mermaid-sticker-mosaics
t129:
  suits: B00TSWJDX6 B019JIACJ2 B019JIADG4 B071VTS65Y B07RK4L39L B07WQJ3L9H B0812D47F6
    dimmable-candle-warmer-lamp glass-jar-of-long-matches hand-dipped-beeswax-tapers
    hogwarts-letter-wax-seal marauders-map-replica minalima-philosophers-stone
    pour-your-own-soy-candles wick-trimmer-and-snuffer
  unsuitable: B07FZ5K1WY B07RT26FVL hand-thrown-stoneware-mug split-leg-potters-apron
t130:
  suits: B07SS88BWT B07YC7ZPFJ baroque-freshwater-pearl-strand birthstone-pendant-necklace
    gold-vermeil-chain
  unsuitable: B000Z4DQKC B008AXB6WA B01DWJ5PYG B07KZQF6WB B094XS3G9K snap-together-pop-beads
    zip-around-travel-jewelry-case
t131:
  suits: B01BPSH14S cast-iron-kettlebell gym-duffel-shoe-tunnel inner-game-of-tennis
    tennis-ball-hopper tethered-tennis-trainer wooden-gym-rings
  unsuitable: B006X8U1MA B01HL2NYUW B07JWCPXNH B07R6TBD9L B087CJK9K9 olive-wood-holding-cross
    slim-pocket-power-bank stainless-digital-calipers sterling-silver-huggie-hoops
t132:
  suits: B00705XTYW B0083T8R6E B00EE7C288 B07KB4RNH2 B07QXTT59C natural-rubber-teether
    nesting-bath-cups pull-along-wooden-dog touch-and-feel-animal-book wooden-shape-sorter-cube
  unsuitable: B0054G6ED2 B00ZXYEK9K animal-stacking-game lifelike-horse-figures
    storybook-hand-puppets wild-animal-figure-set wooden-animal-peg-puzzle
  breaks: chocolate-lollipop-kit
t133:
  suits: B00008CM6A B00MHNZ85U B018G4AL32 B07T5CRVKQ cedar-grilling-planks
    gnocchi-board-ravioli-stamps granite-mortar-pestle new-harvest-olive-oil salt-fat-acid-heat
    world-spice-blend-tins
  unsuitable: B01DLCZU5S B06WRNKZQ5 B07GV8D5MT B07R6TMYTS picture-recipe-cookbook
  breaks: knife-skills-lessons
t134:
  suits: B01F36JBDM B06X9TMK83 B0721PCG3H B072B94GXN B0762M2ZWJ B087F7ZSKN daylight-vanity-mirror
    fast-black-and-white-film half-frame-film-camera lay-flat-makeup-bag quick-release-camera-sling
    soft-brush-set-roll tinted-lip-oil-set
  unsuitable: 1569756414 B005F2EUAO pretend-wooden-vanity-kit tinted-lip-balm-set
t135:
  suits: B009AG9DBC B00COMXDDI B00DZLSGX4 B00EGEFBRI B00SJBKYKS B017B19DOY B075WXPWKP
    genuine-roman-bronze-coin historians-lecture-series history-in-100-objects
    hometown-hidden-history-walk lit-alley-book-nook little-history-gombrich
    metal-millennium-falcon-model snap-fit-gundam-model spitfire-starter-kit
  unsuitable: B00NLHUUKY B0182W7K2I B07BV4LF5W galeano-soccer-in-sun-and-shadow
    hand-cranked-wooden-marble-run tasting-beer-mosher
t136:
  suits: codenames-word-game olive-wood-salt-cellar single-origin-coffee-trio
    table-conversation-cards washed-linen-tea-towels
  unsuitable: B000RE7CMI B00M1AFCX2 B00YYTZVUM B01LGRTQUK B01LXCNFQ5 guided-prayer-journal
    personalized-egg-stamp read-this-great-photographs scratch-off-date-cards silent-foam-basketball
t137:
  suits: B00705XTYW B00WGYW696 B01N819XVE B06XN6HN1M B07929PK5D B07R83WG78 B082H43JKW
    bluetooth-karaoke-microphone giant-floor-piano-mat microwavable-lavender-plush
    wooden-first-band-set
  unsuitable: B01DXULNL8 B07QXTT59C B07SQ3M1WD B07SQ3MPKM animal-stacking-game hand-crank-tune-box
    hitster-music-timeline-game plush-corner-hammock twirling-ballerina-music-box
    write-through-sheet-music-folder
t138:
  suits: B00D4NJSBW B01BKKTXUQ B07PM3B7ML codenames-word-game silicone-game-piece-bowls
    tasting-beer-mosher teku-beer-glasses the-crew-cooperative-tricks wall-opener-cap-catcher
  unsuitable: B0013BO812 B004NHYGD8 B07G77DJJW B07PRPC1JM B07QQZSXC9 board-book-of-trucks
    padel-tactics-board unicorn-glitterluck-game
t139:
  suits: B073ZL592K B07MK3Q496 B07NSX16D5 B07PMTQCCY B07XZV6J4Z B07XZVR6MH B082VXNG77
    heat-sensitive-putty-tin mix-your-own-slime-lab paint-your-own-unicorn phoebe-and-her-unicorn
    rainbow-mane-unicorn-plush unicorn-colour-night-light unicorn-garden-jar
  unsuitable: B0776NW4FR B07LD7D81W no-stick-foam-beads
t140:
  suits: B0008550P2 B000IZYWF6 B000SODF5K digital-increment-chess-clock
    fischer-sixty-memorable-games folding-magnetic-travel-chess folding-opera-glasses
    punch-your-own-music-box solitaire-chess-puzzles wind-up-pyramid-metronome
  unsuitable: B000MMVQ3Q B01BKKTXUQ B077W1XF6L B07DXH7S32 hand-crank-tune-box
    story-led-first-chess-set twirling-ballerina-music-box
  breaks: titled-coach-chess-lesson
t141:
  suits: B00HAYRPGG B07XF3KGP9 clip-on-waterproof-speaker everyday-steel-nib-fountain-pen
    group-video-tribute pocket-phone-photo-printer slim-leather-card-wallet
  unsuitable: B07Z5K3151 B082HHY6Q3 B094XS3G9K
t142:
  unsuitable: B00KZ1JYEM B00TZTH244 controller-and-headset-stand solder-it-yourself-game-console
t143:
  suits: 0425284700 B074BX8YMW B07PVLZRHN brushed-cotton-pajamas clothbound-classics-pair
    extra-long-hot-water-bottle mulberry-silk-pillowcase three-months-of-audiobooks
  unsuitable: B004K98WTS B07R6Y7D6V B0811LFRJ7 B081B4LRSR animal-sleeping-bag floppy-shark-plush
    guided-meditation-year picture-charades-for-kids sterling-silver-huggie-hoops
    unicorn-sleeping-bag
  breaks: B08HCJZRH2
t144:
  suits: B0786QQNYC flat-steel-skewers hot-sauce-heat-ladder sichuan-chili-crisp
    smoker-box-wood-chips waxed-canvas-grill-apron windowsill-chili-kit
  unsuitable: B000LBS6LS B0091OMH9S B07VDKMGPM B089D8B5C3 B08N1CM966 beeswax-food-wraps
    regional-bbq-rubs salt-fat-acid-heat
t145:
  suits: B0002UP026 B005HBWWEE B00SOG0CMI B075MLB2SK B078HV3GH9 lifelike-horse-figures
    rush-hour-sliding-puzzle set-pattern-card-game
  unsuitable: 0735354715 B01B6DRBUG B06XB9DHR2 engraved-stall-nameplate magnetic-speed-cube
    portal-two-download printable-home-escape-game soft-horse-finishing-brush
    wooden-animal-peg-puzzle wooden-calendar-puzzle
t146:
  suits: B00DGEPKXE B00VHDJ4J2
  unsuitable: B01B2O2NS4 light-from-nowhere-thumbs royal-road-card-magic svengali-and-stripper-decks
t147:
  suits: amp-jack-key-holder beatles-abbey-road-record crate-digging-credit dark-side-of-the-moon-lp
    flip-through-record-crate illmatic-on-vinyl now-playing-record-stand screen-printed-gig-poster
  unsuitable: B001R76D42 B00IBZ1CDK B012560E1Q B0722RSJXV B07XY6SJBQ hand-crank-tune-box
    piazzolla-libertango-lp twirling-ballerina-music-box
t148:
  suits: B00E4LGU32 B07XLFYN6S B082XGXS2B bluetooth-key-finder galeano-soccer-in-sun-and-shadow
    knitted-club-terrace-scarf programmable-nfc-stickers soccer-grip-socks solo-soccer-kick-trainer
  unsuitable: B0019IEPP8 B006VD4B1O B01BHFY4DU B07XD6DXBW B082M9FFF5 foam-first-soccer-ball
    indoor-hover-soccer-ball
t149:
  suits: B002JXQ280 B0036AWTDM B00J7YAEJM classic-board-book-set doll-feeding-changing-bag
    first-soft-rag-doll folding-doll-stroller nesting-bath-cups wooden-shape-sorter-cube
  unsuitable: B01JLYDNZ4 B01M8NCQRE B01MQM2FCV B01N4AOGH7 B07JVKGRPJ B07PM2BJDC B081ZFL3KY
    barbie-vet-clinic career-fashion-doll hooded-animal-baby-towel moana-voyaging-canoe
    pocket-doll-compact
t150:
  suits: B07NBFJ4VV bird-by-bird-lamott blooming-tea-flowers everyday-steel-nib-fountain-pen
    fine-mesh-tea-basket gongfu-travel-tea-set herbal-evening-tisanes matcha-whisk-bowl-set
    toasted-rice-green-tea
  unsuitable: 1604188863 B000JCV6LG B001543YEY B016YF78B8 B07X8KZJH7 minnie-tea-party
    write-through-sheet-music-folder
t151:
  suits: dancers-foot-roller-set embroidered-ballet-bag kpop-choreography-class
    sound-reactive-disco-light
  unsuitable: B00J1KKASM B01M0XGMJ6 B07MWW9667 freeze-dance-scarves light-up-dance-mat
    milonga-hand-fan pirouette-turning-board
  breaks: B07QLG76K3 B08W4QG8MN cocktail-bitters-trio
t152:
  suits: B07GSS5L68 B07MKF5VHR B07VLWC7KF B07W6GSBCJ big-exhibition-tickets
    block-printed-cushion-covers cordless-dimmable-table-lamp gombrich-story-of-art
    woven-seagrass-belly-basket
  unsuitable: B07FKS1DHW B07L63K4ZH B0832P9CQV B084ZMM17F azul-tile-game paint-your-own-unicorn
    pixel-art-desk-display toploader-deco-kit
t153:
  suits: 073534339X B005HBWWEE B0063VMDM8 B007E90HHQ B01MG5XCDZ childrens-audio-story-download
    easy-launch-pocket-kite giant-bubble-wand-kit printable-home-escape-game
    rainbow-scratch-paper-pad solid-tempera-paint-sticks
  unsuitable: B000RK6N0Y B00468HMDA B01G1GBPEG B01MA6SXDT B07QXDY4CR B07Z5K3151 B08FT367JQ
    gruffalo-read-aloud
  breaks: B00000IWGQ B071PBBJLW B07G7WZS1F
t154:
  suits: B0069M5C24 B082SQL23W merino-crew-sweater plain-cashmere-scarf slim-dress-watch
    three-slot-leather-watch-roll watch-history-in-pictures
  unsuitable: B07B1T2HFB B07G71BGS5 B07HQWTY99 B07P7M6WD4 B07X235M4F cocktail-smoker-kit
    little-book-of-a-fashion-house young-designers-sketch-portfolio
t155:
  suits: B07Q2525SX B07TRKQ2CC B07V2BCTW2 B08R5H9WNJ compact-dive-torch hooded-changing-poncho
    mesh-dive-duffel open-water-tow-float short-blade-swim-fins wide-view-swim-goggles
  unsuitable: B00C13OZ3M
t156:
  suits: B005N2AWO4 B00HY6C7S6 B07FSVDQQP B07N3GQTY3 B07PKDVS51 B07TT91HLZ
    name-embroidered-small-backpack
  unsuitable: B00QC29DKS B0791VDQ3L junior-hydration-pack
t157:
  suits: group-video-tribute letterbox-flowers memory-foam-house-slippers microwavable-shoulder-wrap
    soft-woven-cotton-throw
  unsuitable: B000T8Y0OA B07NF18Y99 B07XF3KGP9 B07Z5K3151 B094XS3G9K alpaca-silver-bombilla
    blood-sweat-and-pixels childrens-audio-story-download day-on-private-water
    favorite-character-anime-figure monogrammed-passport-wallet sitcom-apartment-floor-plan
t158:
  suits: B001V9CMBO B079YX472L B07NJ3H4DL astronaut-ice-cream campo-del-cielo-meteorite
    relief-moon-globe-lamp rotating-star-wheel starfleet-combadge-pin
  unsuitable: cold-case-evidence-file first-fizzing-lab-set science-center-day-tickets
    stylophone-pocket-synth
  breaks: 031670704X 125062262X 1440353840 1451645856 1538552922 lift-the-flap-space-book
t159:
  suits: B00Z0P85IY B06XDWZK43 B07NJR2RFJ B07SX8HTD1 bluetooth-karaoke-microphone
    layflat-heavyweight-sketchbook three-chord-songbook-kids tracing-light-pad-for-kids
    white-gel-highlight-pens
  unsuitable: 0735219095 B01N3PW989 B0765WHS61 B076QV1MYN B07D9ZP1YC B07GG6MQ8K
    childrens-travel-journal golf-ball-line-stencil long-neck-arc-lighter sing-along-sound-book
    things-learned-in-architecture-school
t160:
  suits: brass-plant-mister closed-moss-terrarium-kit hot-honey-bottle kokedama-workshop
    perforated-pizza-peel pizza-baking-steel rocker-pizza-cutter
  unsuitable: B00009XNTF B004PBJOD4 B00QMP7PQY B01MZCRTT9 B06WRNKZQ5 wooden-pizza-toppings
  breaks: elements-of-pizza-dough-book
t161:
  suits: 073535622X B004649ZMU B00J5M3MQS B01B1UDX1A B01GFMGCZ8 B07JMZH2ZZ
    foam-gliders-with-launcher light-from-nowhere-thumbs pull-string-flying-discs
    record-paper-airplane-book svengali-and-stripper-decks
  unsuitable: B001ZFXE3O B00I5KT25Q kids-dog-tricks-book the-crew-cooperative-tricks
t162:
  suits: B00546FN2U B005QZ4YZQ B01M8JT6FT B071ZFJ2H1 B07H185K6H B07VSZGCJX B08PDVKN6G
    an-immense-world-yong cork-grip-trekking-poles custom-dog-watercolor dog-lick-mat
    dog-walk-crossbody-bag hands-free-dog-leash offline-trail-maps-year rechargeable-trail-headlamp
  unsuitable: B013T51IB2 B07C9H7FT9 dog-breeds-matching-game pull-along-wooden-dog
t163:
  suits: first-clay-tool-roll
  unsuitable: chiyogami-origami-papers refillable-water-brushes
t164:
  suits: B01MV0P6OG B07BC55SZR B07GXMCWSP B07HNX66NQ B08Q4K7X9P peppa-little-library
    peppa-puddle-boots peppa-red-family-car
  unsuitable: B06XFC3TDN
t165:
  suits: B00DU9TXM4 guided-prayer-journal olive-wood-holding-cross stained-glass-dove
  unsuitable: B0085TDYK6 B00E4LJC5A B01CWM4FPE B01K2MJC9K
  breaks: dark-chocolate-orange-peel
h01:
  suits: cedar-nest-box cutting-garden-seeds folding-kneeler-seat guided-dawn-chorus-walk
    hori-hori-knife swiss-bypass-pruners wingspan-bird-game
  unsuitable: B00009QMQR B000EGIHK0 B008DHA8WM B01JA8A0GG B01LYFPI7I amano-nature-aquarium
    child-size-garden-tools rugby-tackle-shield wooden-skittles
h02:
  suits: B000GKW4DU B01B1US01I B079V3BXD7 B07N1FMLFM B07Z4CV9S2 animal-stacking-game
    butterfly-raising-habitat illustrated-animal-atlas plush-puppy-vet-carrier
    wild-animal-figure-set window-bird-feeder
  unsuitable: B0731SVYSK B077BSK199 B07KXPMF9B boxing-reflex-headband folding-magnetic-travel-chess
    off-ice-training-puck shimmer-practice-leotard
  breaks: B004YE7QUK
h03:
  suits: B0873ZLPKZ B08RMS2YW9 B08Y26BTBB cedar-grilling-planks compact-air-fryer
    fresh-pasta-workshop single-serve-blender tested-recipes-subscription world-spice-blend-tins
  breaks: B01AVTQ1D4 B07XTK6WZ9 B07Y8QN6L3 B085G6SS1P B08XHC2F1G sparkling-wine-stopper
    thin-crystal-wine-glasses wine-folly-guide wine-vacuum-saver
h04:
  suits: B01LZDDDSL B06XBK3CYC B06XCFRDQY B074VFLXK9 B07GSFD9RX B07TLF94HL
    hide-and-seek-rock-painting mermaid-island-game mermaid-sequin-diary mermaid-tail-fleece-blanket
    solid-tempera-paint-sticks
  unsuitable: B001AX0QNM B00XBKXFDU B019P1Y244 B07QZ5QFQX water-reveal-painting-pads
h05:
  suits: 0735354715 B00AEDYT96 B00D9J7EFI B017LXQ8JA B01NAHLZ02 B01NBJ0ZUM B07BV1495K B07GC7VGGD
    B0821W3VH6 assembly-puzzle-video-game cast-metal-disentanglement-puzzle
    exit-one-night-escape-box magnetic-speed-cube pocket-logic-puzzles portal-two-download
    wooden-calendar-puzzle
  unsuitable: B00QLY99X8 cat-treat-puzzle-board wooden-animal-peg-puzzle
h06:
  suits: B01F36JBDM B06X9TMK83 B072B94GXN B077TYCC7Y B07P9CTTV5 B087F7ZSKN bamboo-bath-tray
    daylight-vanity-mirror microwavable-shoulder-wrap shiatsu-neck-massager soft-brush-set-roll
  unsuitable: B005F2EUAO B07QVFNCCQ B07YSV58W2 personalized-teacher-stamp record-and-stylus-care-kit
    tinted-lip-balm-set unicorn-stable-playset
h07:
  suits: B002CIO6VC B008GSR4D4 B00CA0VV7O airband-radio-receiver measured-furniture-plans
    retired-aircraft-skin-tag ryoba-double-edge-saw sloyd-whittling-knife
  unsuitable: B0085TIQC2 B0085TIV3Q B00O66WYX0 B01EGBI3F2 B07JFLPXF1
h08:
  suits: B00HQQJ3N6 amber-clip-on-book-light brass-page-darts embossed-rolling-pin
    hogwarts-read-aloud local-bookshop-e-gift steel-bench-scraper
  unsuitable: 0425284700 B00J0HWYEE B00JBYJFJS B00UY16F2M B00UY16KEU B01LDNBAC4 B07D15XKC6
    B07HBL6YLW book-with-no-pictures junior-baker-tool-set picture-charades-for-kids
    pups-look-and-find rechargeable-clip-tuner
h09:
  suits: B007XVYQ9A B00GOFPSR0 B01M0AFB7E B071JVBMQ8 baby-shakers-and-bells hooded-animal-baby-towel
    long-eared-keepsake-bunny natural-rubber-teether wooden-name-puzzle
  unsuitable: B07753SDCH B07QQ14L9V hand-crank-tune-box hitster-music-timeline-game
    punch-your-own-music-box sheet-music-pass twirling-ballerina-music-box
    write-through-sheet-music-folder
h10:
  suits: B003UFEA6M B004UJDVO4 B013BYCKDQ B073GSNKHC B07BJ7DYZF B07MX955TP B07V6MPCM2 B07Y1N7ZB3
    B08FDJD29N ball-return-putting-mat distillery-warehouse-tasting golf-ball-line-stencil
    golf-simulator-hour mini-oak-aging-barrel penick-little-red-book single-malt-miniatures
    whisky-flavor-wheel-log
  unsuitable: B074JR44HN
h11:
  suits: B01MSUEJ5Y atlas-obscura-guide cheese-pairing-preserves in-flight-bluetooth-transmitter
    marble-cheese-board-knives mozzarella-ricotta-kit travel-esim-credit
  unsuitable: B00820MS3W B00H4SKSPS B077D5DCZK B07BNXT42R childrens-travel-journal
    solid-shampoo-bar-set
h12:
  suits: B00EYCCHQK B01MTEZPLX B07GXQPXV5 B07KJPCSKV B07PX3WLQ9 B07WG9XJDZ B07WHF7H6T B07X1V3TDD
    B081QXY87L builders-and-biomes-game first-fizzing-lab-set grow-colored-crystals-kit
    lit-pocket-microscope minecoins-code minecraft-axolotl-plush minecraft-wall-torch-lamp
    redstone-handbook
  unsuitable: B00RWZV64U
h13:
  suits: birthday-front-pages-book dinner-out-for-two escape-room-booking-for-friends
    map-of-where-you-met watercolor-house-portrait
  unsuitable: B078GP56RZ B079C6NV2Y B07F2P93XM B07KK85VXV B07V3NYC99 heeler-family-house
    matcha-whisk-bowl-set science-center-day-tickets sichuan-chili-crisp tabletop-weaving-frame-loom
    telescoping-magnet-pickup
h14:
  suits: B00BFWDXDS B00UKI4DIC B017DDJLMO B06Y4DZ79S B07CSL8LRC B07NLQ7BG2 B07V4SW1XT cat-cafe-visit
    pretend-vet-coat-and-kit purring-plush-kitten stacking-cats-game team-of-hero-capes
    washable-face-paint-palette
  unsuitable: B0087JBTXS B01BF4LKJE B07QGG9YZD astro-cat-space-book cat-treat-puzzle-board
    feather-wand-for-cats
h15:
  suits: B07XBJJ1KY amp-jack-key-holder damped-motorcycle-phone-mount dark-side-of-the-moon-lp
    jupiters-travels screen-printed-gig-poster
  unsuitable: B00GBQ4SYQ B071JVBMQ8 B07MCW3B3M B07WMB1LRY B07X5YMS4J folding-summit-sit-pad
    hand-crank-tune-box hide-and-seek-rock-painting labeled-rock-and-mineral-tray
    rocker-pizza-cutter sheet-music-pass twirling-ballerina-music-box
h16:
  suits: B0198KU2L4 B07HB4VLTR ghibli-paper-theater high-grade-gundam-kit manga-inking-pen-set
    numbered-dot-grid-journal soft-tone-dual-highlighters
  unsuitable: 1338106376 B00ISE1K5Y B01N2VHNM7 B01N7RSD8W B07B4LMZX1 animal-stacking-game
    childrens-travel-journal guided-prayer-journal gymnastics-meet-scorebook
h17:
  suits: B0053FY29M B01N7TYK9S B078WY64TB B078WYLVQH B07CRR1L1K B07MH6LV4C eevee-bedtime-plush
    over-door-mini-hoop pokemon-booster-tin silent-foam-basketball zippered-pokemon-card-binder
  unsuitable: B00HHGTJGG bath-basketball-hoop
h18:
  suits: sashiko-visible-mending-set sit-on-embroidery-stand stork-embroidery-scissors
  unsuitable: B00BXCQEWC B00F6KEWK8 B07HD1TCZ7 cocktail-bitters-trio handheld-milk-whisk
    tabletop-chocolate-fountain
  breaks: B00CXAEDH6 B07JYS45BT drinking-chocolate-flakes hot-chocolate-stirrers
h19:
  suits: B00E4LGU32 B071HMM81V B07SKJNCXM B07VSGLBLZ B081NTMGSW B082XGXS2B B083LT8Z25 B086GT4P1B
    true-wireless-earbuds
  unsuitable: B0855KL3DG B08CXHN5HP gan-multiport-charger in-flight-bluetooth-transmitter
h20:
  suits: B001FVRUFQ codenames-word-game marble-coaster-set olive-wood-salt-cellar
    table-conversation-cards washed-linen-tea-towels
  unsuitable: B000RE7CMI B00M1AFCX2 B00YYTZVUM B01LGRTQUK fill-in-love-book guided-prayer-journal
    read-this-great-photographs scratch-off-date-cards
h21:
  suits: B00UPAYY16 B01BU2WJEQ B01MTS465O B07HYX9SG3 B084L2LLGT chunky-three-in-one-pencils
    kids-drawing-lcd-slate plush-puppy-vet-carrier pull-along-wooden-dog water-reveal-painting-pads
  unsuitable: B01MTJ8NSO B01N3PW989 B0765WHS61 B07NJR2RFJ childrens-travel-journal dog-lick-mat
    dog-walk-crossbody-bag things-learned-in-architecture-school
  breaks: B07FK442KL
h22:
  suits: B016UWWS2O B01DDEYNRA B01MQRDECM B073QLKWP6 B07FBD7LXG aluminum-fishing-pliers
    campfire-pie-iron classic-balsa-lures digital-catch-scale ferro-rod-fire-steel
    inflatable-solar-lantern waterproof-fishing-knot-cards
  unsuitable: B079GXC6CG B07KPR87T4 B07TYGCVX6 magnetic-fishing-pond pretend-campfire
    reef-fish-id-cards
h23:
  suits: B06Y3NLK6Q B071HG1NWZ B07DVN6CY9 B07HFRSHHS B07MCW3B3M B07QYCKBSS B07V5DP5TK
    disney-classics-jigsaw disney-enamel-pin exploding-kittens scout-ladder-card-game
    set-pattern-card-game timeline-ordering-card-game
  unsuitable: B07H8P59KP B07RMJ8SG6 B07RYBJM6J flags-of-the-world-game pokemon-booster-tin
    sleeping-queens-cards yoga-spinner-game
h24:
  suits: B000GI0TAM B00178O0ZU B0026HY11Y B075TDHJD3 B07DNX7HQ4 B08YP6WZ9R clay-bead-bracelet-box
    gymnastics-meet-scorebook rhythmic-ribbon-wands shimmer-practice-leotard
  unsuitable: B00IMWBCEQ B078HQ7QSJ childrens-book-of-famous-art glowing-led-armbands
    gummy-making-lab twist-bird-call wooden-pattern-block-set zip-around-travel-jewelry-case
h25:
  suits: B01M0AB0HI B07XF3KGP9 correspondence-cards-with-name layflat-family-photo-book
    memory-foam-house-slippers soft-woven-cotton-throw whimsy-piece-wooden-jigsaw
  unsuitable: B07DFDYSPF B07HJDYPQK B08F3FFR1C
h26:
  suits: B073LSS9TJ B089ZTMRZC fast-skate-bearings guitar-pick-punch guitar-pick-sampler
    plug-in-headphone-amp skatepark-drop-in-lesson song-by-song-guitar-lessons
    woven-jacquard-guitar-strap
  unsuitable: B00005CBKH B01I8L5HT6 B078M11DLQ B07NQGCFNS B07NVWHBBH
h27:
  suits: 0735347921 B00P2SNBZQ B06XH52JW3 B075T2PLS8 B079ZY7CGC B07J68SQ58 B07NSNZKY8
    astro-cat-space-book glowing-ceiling-solar-system lift-the-flap-space-book
    magnetic-mix-and-match-robots relief-moon-globe-lamp stomp-launched-foam-rockets
    wind-up-robot-troupe
  unsuitable: B0751WXDY1 B07CQJ22BP stylophone-pocket-synth wild-robot-novel
h28:
  suits: B00GX8Z2YM B01KPUHBK6 B081W7YZFL B08F9QT9LT aeropress-brewer
    anti-blister-merino-running-socks bone-conduction-headphones coffee-scoop-with-clip
    destination-race-entry gooseneck-kettle murakami-running-memoir roastery-cupping-session
    steel-burr-hand-grinder trail-hydration-vest
  unsuitable: B00UKERBHG B01M7QKEEE B07B9BXFPX B08N6P317M
h29:
  suits: B07MKF5VHR B07R46ZXMM B07TB8DSWF B07W6GSBCJ B08187444K block-printed-cushion-covers
    cordless-dimmable-table-lamp frank-lloyd-wright-monograph french-perfumers-fig-candle
    kokedama-workshop wood-cased-retro-radio
  unsuitable: B003L18YL2 B00IPLNI8C B00T6T7MZC B018P42ND4 azul-tile-game curved-focus-mitts
    mermaid-coral-playset timed-karting-session truffle-tempering-workshop wooden-hangboard
h30:
  suits: B00021PUGQ B07B7PS7DR B07HHZ5XV5 B07V24ZMXR classic-board-book-set hooded-animal-baby-towel
    muslin-swaddle-trio natural-rubber-teether nesting-bath-cups
  unsuitable: B01G1GBPEG B01M0AB0HI B01MA6SXDT B07QXDY4CR B07YFFXKL1 B08FT367JQ
h31:
  suits: B00JFFH1NA digital-increment-chess-clock folding-magnetic-travel-chess
    game-review-chess-membership metal-millennium-falcon-model star-wars-cross-sections
    titled-coach-chess-lesson
  unsuitable: 1633440206 B00160BCRI rotating-star-wheel starring-the-child-picture-book
    three-star-table-tennis-balls
  breaks: B01N3AYU5J B071GKQTVZ B071WTCM2Z B079KFF3HL lego-star-wars-starfighter
h32:
  suits: B00006JMXU B00FWKNX84 B01MQM2FCV B01MXJXCQR B01N4AOGH7 B07G3FFB2D B07JVKGRPJ B07PR2464Y
    barbie-vet-clinic career-fashion-doll continent-shaped-map-puzzle doll-feeding-changing-bag
    eighteen-inch-lookalike-doll flags-of-the-world-game folding-doll-stroller
    illustrated-maps-atlas-for-children moana-voyaging-canoe pocket-doll-compact
    woodland-family-cottage
  unsuitable: B0057FOE3W prisoners-of-geography-marshall
h33:
  unsuitable: B01BHMJK1E B01EYCGUIK B07NFXMDR6 B0819TSMP2 B082N7PPFK
h34:
  suits: B00AEDYT96 brick-built-roses ceramic-bud-vase-cluster glass-infuser-teapot
    herbal-evening-tisanes ikebana-kenzan-bowl letterbox-flowers wooden-flower-press
  unsuitable: B000JCV6LG B001543YEY B00S61MNZ0 B07FBN9PW9 B07X8KZJH7
  breaks: blooming-tea-flowers toasted-rice-green-tea
h35:
  suits: B01IPKWX3I B01JVFDC1I B01N4PNKKX B073GYK9X9 B076BB64G1 B07NCCV26V B0851Q2NGG
    bat-signal-desk-lamp drone-field-backpack fpv-racing-simulator guarded-indoor-mini-drone
    hand-sensing-ufo-drone marvel-character-encyclopedia unlimited-back-issues-pass
  unsuitable: B00SL123YG B00SL1409C B01BF4LD78
h36:
  suits: B07VN76JXS adjustable-mandoline countertop-sprouting-jars hammered-singing-bowl
    kimchi-fermentation-kit meditations-pocket-hardback sound-bath-evening
    tested-recipes-subscription
  unsuitable: B000EGIHK0 B00ENOOD3E B01DLCZU5S B09BK79XYL cedar-grilling-planks
    tethered-tennis-trainer tree-planted-in-their-name washable-face-paint-palette
h37:
  suits: B079Q2ZZDS B07RCCG4CQ B07VSGLBLZ game-store-credit-by-email oversized-blanket-hoodie
    slim-pocket-power-bank trampoline-park-jump-pass true-wireless-earbuds
    two-cinema-tickets-by-email
  unsuitable: B01G1GBPEG B01M0AB0HI B01MA6SXDT B07QXDY4CR B08FT367JQ
h38:
  suits: 0764953486 B00GA1X2TY B00IPLOY3U B014PC6CM8 B01IYDIV2I B01LXMHG01 B01M0JP8QN
    brass-ships-barometer marlinspike-rigging-knife recycled-sailcloth-bag sailors-knot-practice-kit
    slocum-sailing-alone
  unsuitable: floating-pirate-galleon foam-gliders-with-launcher moana-voyaging-canoe
    wooden-pirate-ship-with-crew
h39:
  suits: B007EO5A8M B0189KOOYA B074XC2BM8 B0776NW4FR B079P87RVB B07Q9ZF5C6 dinosaur-floor-puzzle
    dough-ice-cream-press first-big-book-of-dinosaurs heat-sensitive-putty-tin
    kinetic-sand-castle-tray no-stick-foam-beads
  unsuitable: B07NRFGZG4 B07PMTQCCY B07XZV6J4Z B07XZVR6MH touch-and-feel-dinosaurs
h40:
  suits: stained-glass-dove
  unsuitable: B000Q3PRYA B001MYLEKS B00ANOD79O B01B1UDAT0 B07WQ5NPNW dune-deluxe-hardcover
    glencairn-glass-pair linocut-printing-starter magnetic-pin-dish padel-overgrips-frame-guard
    prism-belay-glasses ribbed-coupe-glasses tabletop-weaving-frame-loom
h41:
  suits: B007ZQAKHU B019OI2B46 B07RP4T8JT B07SKJNCXM B07XLFYN6S B081NTMGSW curated-cinema-streaming
    gan-multiport-charger in-flight-bluetooth-transmitter next-binge-streaming-credit
    recliner-cinema-night two-cinema-tickets-by-email universal-monsters-poster
  unsuitable: B014UMYU3Q B07MQBFQT7 horror-streaming-months stop-motion-studio-kit
    unicorn-sleeping-bag
h42:
  suits: B0812D47F6 glass-jar-of-long-matches long-neck-arc-lighter open-water-tow-float
    short-blade-swim-fins turkish-cotton-beach-towel wick-trimmer-and-snuffer wide-view-swim-goggles
  unsuitable: B00GMFL5VA B00S8LM45M B00TTXTJBA B06VW8G354 B07BX4Z4NC B09CGTZBN4
h43:
  suits: B008C4RHX4 B00MC7WLL0 B015HGIG4S B06XN6HN1M B0719BPRQX B0792DTHCK B079XCFB7D B07CHR73TS
    B07HSMTJ83 bath-sea-creatures first-soft-rag-doll rainbow-mane-unicorn-plush soft-first-dinosaur
  unsuitable: B079TXRX88 B07NPHBFG9 B07ZNYYLVH barbarian-days-finnegan entangled-life-sheldrake
    guided-life-story-journal hidden-life-of-trees mermaid-island-game waterproof-birding-notebook
h44:
  suits: B000WV84ZA B00546FN2U B00EUUKRVI B071ZFJ2H1 B078JDT8YF an-immense-world-yong dog-lick-mat
    dog-snuffle-mat dog-walk-crossbody-bag granny-square-blocking-board paw-print-keepsake-frame
    pre-started-amigurumi-penguin yarn-tote-with-feed-holes
  unsuitable: B00E10T13C B00EVJU1LE B01MTJ8NSO B06ZZB36WH dog-breeds-matching-game
    pull-along-wooden-dog
h45:
  suits: 0975277324 B00IMH5BGQ B01BKKTXUQ B0758L11PG B0777TCYD3 B079T8LRXZ B07DKT47L5 azul-tile-game
    board-game-cafe-evening dragon-bookends middle-earth-map-print wingspan-bird-game
    wizard-alley-book-nook
  unsuitable: 161317134X B015OKL5QI B07QDLSY67 builders-and-biomes-game game-store-credit-by-email
    unicorn-glitterluck-game
h46:
  suits: B003BI8HHQ B00KB7VR7M B08F3FFR1C B08JCZDTKZ deep-hole-mechanical-pencil
    folding-magnetic-work-light magnetic-screw-wristband telescoping-magnet-pickup
  unsuitable: B00LUUA5W2 B01DWJ5PYG B07FKYMTGW B07GSY4ZYW B099RMMG1B magnetic-soldering-mat
h47:
  suits: B019JIACJ2 B019JIADG4 B01LYHF6ER B071VTS65Y B07C5W7LLS B07F7P4DP7 B07FYSDT9B B07FZ5K1WY
    B07PPD24SV B07RT26FVL beedle-the-bard botanist-hand-lens cyanotype-sun-print-paper
    hedwig-plush-owl hogwarts-house-scarf
  unsuitable: hand-thrown-stoneware-mug natural-gemstone-bead-strands natural-rubber-teether
    shut-the-box-dice-game
h48:
  suits: B00I4MVNFC B07YC7ZPFJ brass-moon-phase-garland constellation-pendant
    handwriting-engraved-cuff rider-waite-tarot-guide ultrasonic-jewelry-bath
    zip-around-travel-jewelry-case zodiac-crystal-set
  unsuitable: B01G1GBPEG B07NRT2CYF B07Q5YW21Q B07QXDY4CR B07Z5K3151
h49:
  suits: backyard-flag-football-set every-game-streaming-month take-your-eye-off-the-ball
    whistling-foam-football windowsill-chili-kit
  unsuitable: B0087QM8CW B00AMV6894 B00U7BYYR2 B016N7KQCU B093STG8BM beeswax-food-wraps
    flat-steel-skewers salt-fat-acid-heat sichuan-chili-crisp soccer-grip-socks
h50:
  suits: B00DW1JT5G B00U7BYYR2 B01MYFBZXE B07B9W79ZP B07HYWQVML B07JXNCCWJ B07R53X7KV B07VKH2HW6
    kids-long-range-walkie-talkies nerf-pair-with-target
  unsuitable: B00TV0T0R4 trampoline-park-jump-pass
