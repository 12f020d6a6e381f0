# The test split's templates. Do not read them while working on a parser or a prompt.
# If their errors have been studied, replace them all.
locate:
  formal:
    - "Wane wuri ake samu a lambobin taswira {point}?"
    - "Faɗi wurin da matsayinsa yake {point}."
    - "Wane wuri lambobin taswira {point} suke nunawa?"
  casual: ["wani ya turo min {point}, wane wuri ne wannan"]
coordinates:
  formal:
    - "Faɗi lambobin taswira na {origin}, ta amfani da {notation}."
    - "A waɗanne lambobin taswira, a tsarin {notation}, {origin} yake?"
    - "Rubuta matsayin {origin} a tsarin {notation}."
  casual: ["ina son lambobin taswira na {origin}, {notation} ya yi"]
distance:
  formal:
    - "Kilomita nawa ne suka raba {origin} da {target}?"
    - "A miƙaƙƙen layi, yaya nisan daga {origin} zuwa {target}?"
    - "Lissafa nisan daga {origin} zuwa {target}."
  casual: ["ina {origin}, yaya nisan {target}"]
direction:
  formal:
    - "A wane gefen {origin} {target} yake, bisa kamfas?"
    - "Wane ɓangaren kamfas mutum zai bi daga {origin} don ya isa {target}?"
    - "Faɗi ɓangaren da {target} yake idan an duba daga {origin}."
  casual: ["ina {origin}, wane ɓangare zan bi zuwa {target}"]
nearer:
  formal:
    - "Cikin {target} da {third}, wanne ne ya fi kusanci da {origin}?"
    - "Shin {origin} ya fi kusa da {target} ne ko da {third}?"
    - "Daga {origin}, wanne ne nisansa ya fi ƙanƙanta: {target} ko {third}?"
  casual: ["ina {origin}, wanne ya fi kusa, {target} ko {third}"]
farther:
  formal:
    - "Cikin {target} da {third}, wanne ne ya fi nisa daga {origin}?"
    - "Shin {origin} ya fi nisa da {target} ne ko da {third}?"
    - "Daga {origin}, wanne ne nisansa ya fi yawa: {target} ko {third}?"
  casual: ["ina {origin}, wanne ya fi nisa, {target} ko {third}"]
count_within:
  formal:
    - "Mene ne adadin {kinds} da ke cikin {radius} daga {origin}?"
    - "A cikin {radius} daga {origin}, {kinds} nawa ake da su?"
    - "{kinds} nawa ne ba su wuce {radius} daga {origin} ba?"
  casual: ["ina {origin}, {kinds} nawa ke cikin {radius}"]
count_in:
  formal:
    - "Mene ne adadin {kinds} da ke {area}?"
    - "{kinds} nawa {area} take da su?"
    - "A cikin iyakar {area}, {kinds} nawa ake da su?"
  casual: ["{area} na da {kinds} nawa"]
distance_to_nearest:
  formal:
    - "Kilomita nawa ne daga {origin} zuwa {kind} mafi kusa?"
    - "Lissafa nisan daga {origin} zuwa {kind} mafi kusa."
    - "A wane nisa daga {origin} ake samun {kind} mafi kusa?"
  casual: ["daga {origin} yaya nisa zuwa {kind} mafi kusa"]
nearest:
  formal:
    - "Faɗi sunan {kind} mafi kusanci da {origin}."
    - "Cikin dukkan {kinds}, wanne ne ya fi kusa da {origin}?"
    - "Daga {origin}, mene ne sunan {kind} mafi ƙarancin nisa?"
  casual: ["ina {origin}, meye sunan {kind} mafi kusa"]
where:
  formal:
    - "Mene ne sunan {area_kind} da {origin} yake ƙarƙashi?"
    - "Mene ne sunan {area_kind} da za a sami {origin}?"
    - "Faɗi {area_kind} da ke ɗauke da {origin}."
  casual: ["ka san {area_kind} da {origin} yake"]
what:
  formal:
    - "Wane nau'in wuri ne {origin}?"
    - "A wane rukunin wurare {origin} yake?"
    - "Bayyana irin wurin da {origin} yake."
  casual: ["ban taɓa jin {origin} ba, wane irin wuri ne"]
unknown_fact:
  formal:
    - "Motoci nawa ne aka ajiye a {origin} a wannan lokaci?"
    - "Wane ne mutum na farko da ya isa {origin} da safiyar yau?"
    - "Kuɗi nawa aka kashe a {origin} a makon jiya?"
  casual: ["motoci nawa ke {origin} yanzu"]
count_beyond:
  formal:
    - "Mene ne adadin {kinds} da suka fi {wide_radius} nisa daga {origin}?"
    - "{kinds} nawa ne suke gaba da {wide_radius} daga {origin}?"
    - "Ban da waɗanda ke cikin {wide_radius} daga {origin}, {kinds} nawa ake da su?"
  casual: ["{kinds} nawa suka fi {wide_radius} nisa daga {origin}"]
count_outside:
  formal:
    - "Ban da waɗanda ke {area}, {kinds} nawa ne suke cikin {radius} daga {origin}?"
    - "Cikin {kinds} da ke cikin {radius} daga {origin}, nawa ne suke wajen {area}?"
    - "Mene ne adadin {kinds} da ba sa {area} kuma suke cikin {radius} daga {origin}?"
  casual: ["cire {area}, {kinds} nawa ke cikin {radius} daga {origin}"]
count_without:
  formal:
    - "Mene ne adadin {kinds} da ba sa cikin {radius} daga {other_kind} ko ɗaya?"
    - "{kinds} nawa ne nisansu da {other_kind} mafi kusa ya wuce {radius}?"
    - "{kinds} nawa ne babu {other_kind} ko ɗaya a cikin {radius} daga gare su?"
  casual: ["{kinds} nawa ba su da {other_kind} ko ɗaya cikin {radius}"]
count_between:
  formal:
    - "Mene ne adadin {kinds} da nisansu daga {origin} yake tsakanin {radius} da {wide_radius}?"
    - "{kinds} nawa ne suka kai aƙalla {radius} kuma ba su wuce {wide_radius} ba daga {origin}?"
    - "Cikin {kinds} da ke cikin {wide_radius} daga {origin}, nawa ne suka wuce {radius} daga gare shi?"
  casual: ["ina {origin}, {kinds} nawa ke tsakanin {radius} da {wide_radius} daga nan"]
kth_nearest:
  formal:
    - "Faɗi {kind} da ke matsayi {rank} wajen kusanci da {origin}."
    - "Idan aka jera {kinds} daga mafi kusa da {origin}, wanne ne zai zo {rank}?"
    - "Yaya sunan {kind} da ke matsayi {rank} a kusa da {origin}?"
  casual: ["ina {origin}, meye {kind} a matsayi {rank} wajen kusa"]
area_with_most:
  formal:
    - "Mene ne sunan {area_kind} inda adadin {kinds} ya fi yawa?"
    - "Faɗi {area_kind} mai {kinds} fiye da sauran duka."
    - "Faɗi {area_kind} da ke ɗauke da {kinds} mafi yawa."
  casual: ["ka san {area_kind} mafi yawan {kinds}"]
nearest_on_side:
  formal:
    - "Faɗi sunan {kind} mafi kusa da ke {side} da {origin}."
    - "Idan aka yi {side} daga {origin}, mene ne sunan {kind} mafi kusa?"
    - "Idan aka duba {kinds} da ke {side} da {origin} kaɗai, wanne ne ya fi kusa da shi?"
  casual: ["ina {origin}, meye {kind} mafi kusa ta {side}"]
count_on_side:
  formal:
    - "Cikin {kinds} da ke cikin {radius} daga {origin}, nawa ne suke {side} da shi?"
    - "A {side} da {origin}, {kinds} nawa ne ba su wuce {radius} ba?"
    - "Mene ne adadin {kinds} da ke {side} da {origin}, a cikin {radius}?"
  casual: ["ina {origin}, {kinds} nawa ke ta {side} cikin {radius}"]
is_on_side:
  formal:
    - "Shin a {side} da {origin} ne {target} yake?"
    - "Shin gaskiya ne cewa {target} yana {side} da {origin}?"
    - "Idan an duba daga {origin}, shin {target} yana ta {side}?"
  casual: ["ina {origin}, ko {target} yana ta {side}"]
count_near_both:
  formal:
    - "Cikin {kinds} da ke cikin {radius} daga {origin}, nawa ne kuma suke cikin {radius} daga {neighbour}?"
    - "{kinds} nawa ne ba su wuce {radius} daga kowanne cikin {origin} da {neighbour} ba?"
    - "Mene ne adadin {kinds} da ke cikin {radius} daga {origin} da kuma daga {neighbour}?"
  casual: ["{kinds} nawa ke cikin {radius} daga {origin} da kuma {neighbour} ma"]
nearest_in:
  formal:
    - "Faɗi sunan {kind} a cikin {area} mafi kusanci da {origin}."
    - "Idan aka duba {area} kaɗai, mene ne sunan {kind} mafi kusa da {origin}?"
    - "Daga {origin}, mene ne sunan {kind} mafi kusa da ke {area}?"
  casual: ["ina {origin}, meye {kind} mafi kusa a cikin {area}"]
nearest_to_nearest:
  formal:
    - "Na tafi daga {origin} zuwa {other_kind} mafi kusa. To, mene ne sunan {kind} mafi kusa da ni?"
    - "Duba {other_kind} mafi kusa da {origin}, sannan faɗi sunan {kind} mafi kusa da wannan wuri."
    - "Daga {other_kind} mafi kusanci da {origin}, mene ne sunan {kind} mafi kusa?"
  casual: ["a ce ina {other_kind} mafi kusa da {origin}, meye {kind} mafi kusa daga can"]
count_near_nearest:
  formal:
    - "Na tafi daga {origin} zuwa {other_kind} mafi kusa. To, {kinds} nawa ne suke cikin {radius} daga gare ni?"
    - "Duba {other_kind} mafi kusa da {origin}, sannan ƙirga {kinds} da ke cikin {radius} daga wannan wuri."
    - "A kewayen {other_kind} mafi kusanci da {origin}, {kinds} nawa ne suke cikin {radius}?"
  casual: ["a ce ina {other_kind} mafi kusa da {origin}, {kinds} nawa ke cikin {radius} daga can"]
