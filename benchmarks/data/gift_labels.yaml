# Model-labelled, by reading each card beside its request. `breaks` is something to avoid, or
# something adult or unsafe for a child; the benchmark checks the budget itself.
t01:
  suits: 0735356947 B07FKYMTGW B07GDCN72S B07LD7D81W B07MK3Q496 B082VXNG77 paint-your-own-unicorn phoebe-and-her-unicorn
    rainbow-mane-unicorn-plush unicorn-colour-night-light unicorn-garden-jar unicorn-glitterluck-game
    unicorn-reusable-sticker-scenes
  unsuitable: B07CJWL1XQ B07NPMSPWF B07NX8FP95 B07TM78HS5 B082M9FFF5
t02:
  suits: copper-plant-labels cutting-garden-seeds folding-kneeler-seat heirloom-vegetable-seed-tin hori-hori-knife
    thornproof-rose-gauntlets
  unsuitable: B00009QMQR B000EGIHK0 B008DHA8WM B01JA8A0GG B01LYFPI7I amano-nature-aquarium child-size-garden-tools
    wooden-skittles
t03:
  suits: B079YR5L3N B081W7YZFL B08F9QT9LT coffee-scoop-with-clip cold-brew-bottle handheld-milk-whisk
    single-origin-coffee-trio vietnamese-phin-set world-atlas-of-coffee
  unsuitable: B000BJSF6Q B00UKERBHG B07B9BXFPX B07JJ7J3M3 B0859X78JX B08N6P317M
t04:
  suits: honeybee-democracy-seeley j-hook-hive-tool-grip personalized-honey-jar-labels pollinator-seed-balls
    varietal-honey-flight
  unsuitable: B07RVJH7JR
t05:
  suits: B081W7YZFL B08F9QT9LT aerial-yoga-session cold-brew-bottle cork-yoga-blocks cotton-yoga-strap
    single-origin-coffee-trio sound-bath-evening
  unsuitable: B000BJSF6Q B00UKERBHG B079YTXKR2 B07B9BXFPX B07JJ7J3M3 B07VK6ZNG3 B08N6P317M child-size-yoga-mat
    coffee-scoop-with-clip yoga-spinner-game
t06:
  suits: B01DDEYNRA B07GFMX5NZ aluminum-fishing-pliers brewery-tour-flight classic-balsa-lures rubber-mesh-landing-net
    tasting-beer-mosher teku-beer-glasses
  unsuitable: B003Y2I2L0 B004NHYGD8 B07PM3B7ML B07PRPC1JM B07QQZSXC9 magnetic-fishing-pond reef-fish-id-cards
t07:
  suits: amp-style-portable-speaker cordless-dimmable-table-lamp family-fed-digital-frame shiatsu-neck-massager
    soft-woven-cotton-throw
  unsuitable: B01M0AB0HI B07DFDYSPF B07HJDYPQK B07XF3KGP9 B08F3FFR1C
t08:
  suits: B00CXAEDH6 bean-to-bar-flight chocolatier-praline-box dark-chocolate-orange-peel drinking-chocolate-flakes
    hot-chocolate-stirrers
  unsuitable: B008Y0QTV2 B00F6KEWK8 B07HD1TCZ7 B07JYS45BT chocolate-lollipop-kit cocktail-bitters-trio
    tabletop-chocolate-fountain
t09:
  suits: 0425284700 cake-turntable-piping-set clothbound-classics-pair from-the-library-of-embosser swirl-bundt-pan
    three-months-of-audiobooks
  unsuitable: B003L18YL2 B00J0HWYEE B00JBYJFJS B00UY16F2M B00UY16KEU B01LDNBAC4 B06ZYB3BLB B07D15XKC6
    B07HBL6YLW backpack-beach-chair junior-baker-tool-set picture-charades-for-kids rechargeable-clip-tuner
    soft-woven-cotton-throw
t10:
  suits: B00GX8Z7O2 B08YFD1JG3 aeropress-brewer gooseneck-kettle magnetic-lens-goggles roastery-cupping-session
    ski-wax-tuning-kit steel-burr-hand-grinder
  unsuitable: B01HOCU3BC B01M7QKEEE B06WVPG5K4 B079YTXKR2 B07B9BXFPX B081W7YZFL B08F9QT9LT B08N6P317M
    coffee-scoop-with-clip cold-brew-bottle world-atlas-of-coffee
t11:
  suits: fine-garden-snips soil-moisture-probe wooden-seed-dibber
  unsuitable: B00009QMQR B00B8LOLQE B01FSV2YZ4 B01JA8A0GG B079SJBWFC
t12:
  suits: 0975277324 B014K26L24 B01B55BPB6 B01COYPD74 B01COYPYAU B01M3UZGD9 B0764H4ZTK easy-launch-pocket-kite
    kids-long-range-walkie-talkies trampoline-park-jump-pass
  unsuitable: 073534339X B01CIZU43W B01G1GBPEG B01MA6SXDT B072F5YY72 B07QXDY4CR B08FT367JQ childrens-audio-story-download
    giant-bubble-wand-kit
t13:
  breaks: B07Q9ZF5C6 B07ZS75456
  suits: B00C87BULQ B0189KOOYA B0798HJRTD B07DVZC1F5 B07MZGDLZY B07P4RCH2T dinosaur-egg-dig-dozen dinosaur-floor-puzzle
    first-big-book-of-dinosaurs lifelike-tyrannosaurus-figure take-apart-dinosaurs
  unsuitable: 1604180978 B016BDVQ9I
t14:
  suits: B0002UP026 B002UTMDCC B00Z0P85IY B01M4G5ZH4 B06X1GYZG8 B078HV3GH9 B079M8NB8S B07B4C9YG9 B07NJR2RFJ
    grippy-riding-gloves layflat-heavyweight-sketchbook lifelike-horse-figures plush-hobby-horse tracing-light-pad-for-kids
    white-gel-highlight-pens
  unsuitable: B00OCYU2DU B01N3PW989 B07XB52BKL engraved-stall-nameplate manga-inking-pen-set things-learned-in-architecture-school
t15:
  breaks: B01M3UZGD9
  suits: B00021PUGQ B07B7PS7DR B07HHZ5XV5 B07V24ZMXR classic-board-book-set hooded-animal-baby-towel long-eared-keepsake-bunny
    muslin-swaddle-trio natural-rubber-teether
  unsuitable: B01G1GBPEG B01MA6SXDT B07QXDY4CR B07YFFXKL1 B08FT367JQ
t16:
  breaks: animal-stacking-game chocolate-lollipop-kit wild-animal-figure-set
  suits: B00705XTYW B0083T8R6E B00EE7C288 B07CXDB77M B07KB4RNH2 B07QS57VG6 classic-board-book-set nesting-bath-cups
    touch-and-feel-animal-book wooden-animal-peg-puzzle wooden-shape-sorter-cube
  unsuitable: B0054G6ED2 B00ZXYEK9K B07QXTT59C storybook-hand-puppets
t17:
  suits: B01H6GUCCQ B01LYOCVZF B07NYTDBCR blood-sweat-and-pixels game-store-credit-by-email hall-effect-wireless-controller
    screen-syncing-tv-backlight stardew-valley-download
  unsuitable: B00N4ONUCE B072KD87TW B075ZD5ND4 B07B7TTRDF B08MQNR5K5 board-game-cafe-evening minecraft-axolotl-plush
    silicone-game-piece-bowls wingspan-bird-game
t18:
  suits: B00E4LGU32 B01F36JBDM B06XT8L1YF B0721PCG3H B072B94GXN B0744JGZ1T B0762M2ZWJ B087F7ZSKN hand-crank-tune-box
    hitster-music-timeline-game lay-flat-makeup-bag seventeen-key-kalimba soft-brush-set-roll tinted-lip-oil-set
    wired-in-ear-monitors
  unsuitable: B014HZ9PXG B07HDPH97K pretend-wooden-vanity-kit twirling-ballerina-music-box
t19:
  breaks: B07R6TMYTS wireless-meat-probe
  suits: B008GS8Q9K B00MHNZ85U B0873ZLPKZ B08GSDQHNW B08P1GVVN5 B08RMS2YW9 granite-mortar-pestle japanese-santoku-knife
    new-harvest-olive-oil salt-fat-acid-heat world-spice-blend-tins
  unsuitable: B01DLCZU5S B06WRNKZQ5 B07GV8D5MT B0844V6GVP cedar-grilling-planks heat-and-eat-meal-credit
    picture-recipe-cookbook
t20:
  suits: genuine-roman-bronze-coin layflat-family-photo-book recliner-cinema-night soft-woven-cotton-throw
    watercolor-house-portrait
  unsuitable: B078GP56RZ B079C6NV2Y B07F2P93XM B07KK85VXV B07V3NYC99 easy-launch-pocket-kite matcha-whisk-bowl-set
    science-center-day-tickets tabletop-weaving-frame-loom telescoping-magnet-pickup
t21:
  suits: bean-to-bar-flight blooming-tea-flowers engraved-coordinates-keyring single-origin-coffee-trio
    table-conversation-cards
  unsuitable: B008GSR4D4 B015IWO9LA B01G1GBPEG B07DS4FHM2 B08FT367JQ
t22:
  suits: blooming-tea-flowers desk-succulent-in-a-pot engraved-coordinates-keyring personalized-teacher-stamp
    tree-planted-in-their-name
  unsuitable: B00290OID4 B005QDTGNS B07FKMCX72 B07PGN7Q6Z B07Q1JVZMW
t23:
  suits: 0975277324 B00A2HD40E B00D4NJSBW B01BKKTXUQ B01CNT3EZ8 azul-tile-game board-game-cafe-evening
    codenames-word-game love-letter-game silicone-game-piece-bowls the-crew-cooperative-tricks
  unsuitable: B00000DMFD B07BPF8WBM B07CLT58FY B07NYTDBCR B07SWR5M2R builders-and-biomes-game game-store-credit-by-email
    unicorn-glitterluck-game
t24:
  suits: 0735354715 B0002HWG9O B00D9J7EFI B00QLY99X8 B01NAHLZ02 B01NBJ0ZUM B076XHMW8Y B078J5HMNR B07SR4F48L
    B07VGGVSRT cast-metal-disentanglement-puzzle cedar-nest-box exit-one-night-escape-box guided-dawn-chorus-walk
    pocket-logic-puzzles waterproof-birding-notebook window-bird-feeder
  unsuitable: B07QNZVF8J cat-treat-puzzle-board portal-two-download wooden-animal-peg-puzzle
t25:
  suits: B00J43ZC8E B00JFFH1NA B071VTGDQQ B071WTCM2Z B07GHLQVDF grogu-plush lego-star-wars-starfighter
    lightsaber-chopsticks metal-millennium-falcon-model star-wars-cross-sections
  unsuitable: 1633440206 1633442497 B01MSEIQRE B071GKQTVZ B079KFF3HL rotating-star-wheel starring-the-child-picture-book
    twilight-struggle-cold-war-game
t26:
  suits: 0425284700 125062262X amber-clip-on-book-light brass-page-darts from-the-library-of-embosser
    local-bookshop-e-gift padded-paperback-sleeve
  unsuitable: B0007KK12A B0016431F0 B004K98WTS B015SIDPB4 B06ZYB3BLB B075VPDZYF book-with-no-pictures
    hangul-for-kpop-fans picture-charades-for-kids rechargeable-clip-tuner rider-waite-tarot-guide
t28:
  suits: B00E4LGU32 B01H6GUCCQ B06XT8L1YF B071HMM81V B07SKJNCXM B083LT8Z25 B086GT4P1B B08KFPPJ3Y closed-back-studio-headphones
  unsuitable: B07J49J1C4 B07XZ4SZ7Q B0855KL3DG B08CXHN5HP B08RB26C8X plug-in-headphone-amp roll-up-electronic-drums
t29:
  suits: B005QZ4YZQ B00EUUKRVI B01M8JT6FT B071ZFJ2H1 B07BK5WHM7 an-immense-world-yong dog-lick-mat dog-snuffle-mat
    dog-walk-crossbody-bag engraved-pet-tag paw-print-keepsake-frame
  unsuitable: 0735356033 B01MTJ8NSO B0794PSMRZ B094DK6L4V dog-breeds-matching-game
t30:
  suits: B079SL67NV B07MWXGCWM blooming-tea-flowers cat-cafe-visit cat-treat-puzzle-board cat-window-hammock
    feather-wand-for-cats glass-infuser-teapot herbal-evening-tisanes toasted-rice-green-tea
  unsuitable: B000JCV6LG B00JDE4JPQ B00UKI4DIC B01HCK6MFC B07SHVBDNS B07X8KZJH7 astro-cat-space-book
t31:
  suits: B002BAA818 B002BAHF8W B07CT83B66 cabinet-card-scraper-set exotic-hardwood-offcut-box ryoba-double-edge-saw
    sloyd-whittling-knife wheel-marking-gauge
  unsuitable: B0085TIQC2 B0085TIV3Q
t32:
  suits: B008KQ1X3O B008KQ21IU B01KKTN9J4 B071YLBM99 B07D3G1C5D B07JMHK2PM astro-cat-space-book big-box-of-classic-bricks
    lego-star-wars-starfighter minifigure-wall-display relief-moon-globe-lamp stomp-launched-foam-rockets
  unsuitable: 0735347921 B008KQ2BZI B017B19DOY B074R5V4TZ B081NMY8R4 brick-built-roses stylophone-pocket-synth
    wide-margin-bible
t33:
  suits: B00EYCCHQK B01BGH2ZWG B01CJKRRW2 B06XTNPXRQ B075TDHJD3 B0764H4ZTK B07X1V3TDD glass-rainbow-prism
    grow-colored-crystals-kit gummy-making-lab lit-pocket-microscope twelve-in-one-solar-robot
  unsuitable: B00008ZCDO B00009XNTH B0087F4VSW first-fizzing-lab-set
t34:
  suits: asado-carving-set backyard-flag-football-set nfl-team-sherpa-throw regional-bbq-rubs take-your-eye-off-the-ball
    waxed-canvas-grill-apron
  unsuitable: B0087QM8CW B00AMV6894 B00HQH7R5Q B00U7BYYR2 B016N7KQCU B089D8B5C3 B093STG8BM whistling-foam-football
t35:
  suits: carved-wooden-yarn-bowl enamel-stitch-marker-tin handmade-by-woven-labels row-counter-ring wooden-needle-gauge
  unsuitable: B00KQPW53Y B00NLJ2UQE B07BF33J1T B07GJDK3ZX B083L5479N knitted-club-terrace-scarf
t36:
  suits: B07H185K6H ancestor-photo-restoration cork-grip-trekking-poles offline-trail-maps-year quick-release-camera-sling
    rechargeable-trail-headlamp
  unsuitable: 1569756414 B07G9YDTL4 B07KPR87T4 B07TDPZR8P B07VS4K6KY B0881ZDLJ3
t37:
  breaks: B01EXDOQZY
  suits: B07MGZ4T9L B07S2RBCT5 daylight-vanity-mirror fragrance-free-barrier-set mini-skincare-fridge
    mulberry-silk-pillowcase steel-gua-sha-ice-roller terry-spa-headband
  unsuitable: B07GX2ZP7J B07T1MKP41 B084LNP2Y9
t38:
  suits: B00IEABIAO B0799SQSKS B07PF1GDCH bluetooth-obd2-reader car-detailing-brushes cordless-tire-inflator
    favorite-driver-diecast first-car-diecast newey-how-to-build-a-car twisted-loop-drying-towel
  unsuitable: B00A6SQPCI B01B1UQ2X6 B06XGYTTSW B07CBN3NFX B07CK5P2S4 surf-key-lockbox
t39:
  suits: B00MI67GRY B01B8XHUDW B01N29K7LS B01N9X5QZO B01NBXZTWR B0767CYPFJ B07H9RMDLK B07NQGS5V6 B07VKH2HW6
    cars-trucks-things-that-go chunky-junior-hero-figures diecast-car-ten-pack light-and-siren-fire-engine
    wrist-web-launcher
  unsuitable: B01BF4LL4S B01MTZQY1W plush-corner-hammock pool-dive-rings-and-treasure sew-your-own-felt-friend
    take-apart-dinosaurs
t40:
  suits: B082HHY6Q3 B08JHB79ZZ B08MD916WT heat-and-eat-meal-credit hometown-hidden-history-walk marble-cheese-board-knives
    soft-woven-cotton-throw two-cinema-tickets-by-email
  unsuitable: B07QXDY4CR B08226DVLM B084D43PG1 curved-focus-mitts gombrich-story-of-art kpop-choreography-class
    private-karaoke-room wooden-hangboard
t41:
  suits: B00008CM6F B000ND3GQY B00MHNZ85U B08P1GVVN5 compression-packing-cubes granite-mortar-pestle mid-century-travel-poster
    salt-fat-acid-heat universal-usb-c-adapter world-spice-blend-tins
  unsuitable: B06WRNKZQ5 B07GV8D5MT B07R6TMYTS B081DXX6P6 B09GF3GTZS cedar-grilling-planks folding-magnetic-travel-chess
    jupiters-travels solid-shampoo-bar-set
t42:
  suits: B0058JHMWC agility-ladder-and-cones foam-first-soccer-ball indoor-hover-soccer-ball solo-soccer-kick-trainer
  unsuitable: B0019IEPP8 B006VD4B1O B01BHFY4DU B07XD6DXBW B082M9FFF5 galeano-soccer-in-sun-and-shadow
t43:
  suits: B073LSS9TJ B089ZTMRZC adjustable-tension-capo guitar-pick-punch guitar-pick-sampler jazz-real-book
    plug-in-headphone-amp woven-jacquard-guitar-strap
  unsuitable: B00005CBKH B00GBQ4Q66 B01I8L5HT6 B078M11DLQ
t45:
  suits: B004U673LE baroque-freshwater-pearl-strand forge-a-silver-ring-workshop plain-cashmere-scarf
  unsuitable: B005MDH828 B071H42M2X B072KW1CSR B07XBDYW1S
t46:
  suits: B000H43358 B00TSWJDX6 B019JIACJ2 B019JIADG4 B071VTS65Y B07FZ5K1WY B07PPD24SV B07RT26FVL B07WQJ3L9H
    beedle-the-bard hedwig-plush-owl hogwarts-house-scarf hogwarts-letter-wax-seal
t47:
  suits: clockwork-wooden-locomotive genuine-roman-bronze-coin golden-age-railway-poster history-in-100-objects
    little-history-gombrich old-map-of-their-town
  unsuitable: B000H8KIDY B00BFWAW9G B00BFWBVOQ B00NLHUUKY B01GQ3PM7U B01M0XMQ2D B07N888SHL boxing-reflex-headband
    galeano-soccer-in-sun-and-shadow little-book-of-a-fashion-house tasting-beer-mosher
t48:
  suits: B079KZ49PJ B07SKJNCXM B07VSGLBLZ B07XLFYN6S B07YN755LL cast-iron-kettlebell energy-monitoring-smart-plugs
    gan-multiport-charger gym-duffel-shoe-tunnel wooden-gym-rings
  unsuitable: B004O0TOK4 B00GWP0WUK B01MQYCBU4 B01N9JXEHF fragrance-free-barrier-set olive-wood-holding-cross
    oversized-blanket-hoodie stainless-digital-calipers sterling-silver-huggie-hoops
t49:
  suits: B01MSUEJ5Y B0771WV747 B07F3FMJZ5 B07XKXZ6DC B07XTK6WZ9 B07Y8QN6L3 B08XHC2F1G blind-wine-tasting-kit
    cheese-pairing-preserves marble-cheese-board-knives mozzarella-ricotta-kit sparkling-wine-stopper
    stoneware-brie-baker wide-base-wine-decanter wine-folly-guide
  unsuitable: B00H4SKSPS B01K3DO6BM
t50:
  suits: B00BFW8XL0 B07D31TVDN B07D9ZP1YC B07D9ZR3KY B07R83WG78 B08LGBH3BD castle-musical-keepsake-box
    giant-floor-piano-mat magnetic-princess-wardrobe tiara-wand-gloves-set wooden-first-band-set
  unsuitable: B006UGY85G B00ID0K540 B01MDMFWJ8 B07XZ4SZ7Q hand-crank-tune-box princess-in-black-stories
    twirling-ballerina-music-box
t51:
  suits: B000KGDYQG B001B6CH0S B003UFEA6M B00BNFE764 engraved-divot-tool-marker golf-ball-line-stencil
    golf-putting-cup magnetic-golf-towel-brush penick-little-red-book
  unsuitable: B004UJDVO4 B074JR44HN B07SC8LZ3H
t52:
  suits: 1569756414 B00KKNTDXM B0198KU2L4 B07HB4VLTR ghibli-paper-theater high-grade-gundam-kit layflat-heavyweight-sketchbook
    manga-inking-pen-set urban-sketching-video-course white-gel-highlight-pens
  unsuitable: B00XUZH4LK B01MTS465O B0765WHS61 B07NJR2RFJ animal-stacking-game step-by-step-animal-drawing-book
    things-learned-in-architecture-school
t53:
  suits: B00AEDYT96 blooming-tea-flowers brick-built-roses guided-prayer-journal ikebana-kenzan-bowl olive-wood-holding-cross
    stained-glass-dove wooden-flower-press
  unsuitable: B0085TDYK6 B00E4LJC5A B01CWM4FPE B07FBN9PW9 B07NYM8QKC
t54:
  breaks: B077K942BR
  suits: B013T51IB2 B016UWWS2O B01MQRDECM backpacking-chair campfire-pie-iron double-camping-hammock ferro-rod-fire-steel
    inflatable-solar-lantern
  unsuitable: B017TQJTJK B087N5NKNV pretend-campfire
t55:
  breaks: B004U673LE B094XS3G9K
  suits: chocolatier-praline-box hometown-hidden-history-walk layflat-family-photo-book map-of-where-you-met
    soft-woven-cotton-throw
  unsuitable: B01N23SWOA B082X1DFQC B08313H2WV airport-playset-with-jet lavender-pillow-mist microwavable-shoulder-wrap
    neoprene-paddling-gloves sparkling-wine-stopper
