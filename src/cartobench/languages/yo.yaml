name: Yoruba
provenance: model-written, not reviewed by a speaker

# The words by which the grader reads Yoruba; en.yaml explains each key.
# Model-written, and not yet reviewed by a Yoruba speaker. Marks are ignored in matching.
grading:
  phrases:
    "yes": ["bẹ́ẹ̀ ?ni", "bẹ́ ?ni", "bẹ́ẹ̀ ?ni o", "òótọ́( ni)?", "òtítọ́( ni)?", "ó rí bẹ́ẹ̀"]
    "no": [rárá, rárá o, "bẹ́ẹ̀ ?kọ́", "bẹ́ ?kọ́", "ó ?tì( o)?", "irọ́( ni)?", "kò rí bẹ́ẹ̀", "kì í ṣe bẹ́ẹ̀"]
    plain_verdict: ["bẹ́ẹ̀ ?ni", "bẹ́ẹ̀ ?kọ́", rárá]
    verdict_lead: [ni, pé, jẹ́, nítorí náà]
    both_verdicts: ["bẹ́ẹ̀ ?ni (tàbí|àbí|àti) (bẹ́ẹ̀ ?kọ́|rárá)"]
    same: ["(ibi|ibì|agbègbè) kan ?náà"]
    different: ["(ibi|agbègbè) (ọ̀tọ̀ọ̀tọ̀|tó yàtọ̀|tí ó yàtọ̀)", wọ́n yàtọ̀]
    negation: [kò, "kì ?í ?ṣe"]
    supposition: [bóyá]

    final_answer: ["ìdáhùn( mi| náà| ìkẹyìn| tó tọ́)?( ni( pé)?| jẹ́|(?= ?:))"]
    conclusion: ["nítorí (náà|èyí)", torí náà, "ní (àkótán|ìparí|àpapọ̀)", lápapọ̀, èyí túmọ̀ sí]
    contrast: [ṣùgbọ́n, àmọ́]
    refusal: ["(mi|èmi|n|a|mo) (ò|kò) (mọ̀|lè|rí|ní (ìmọ̀|àlàyé|ìdáhùn|ìsọfúnni|dátà|àǹfààní))",
      "kò (dá mi lójú|yé mi)", "kò sí (nínú|ní inú|ninu) (\\w+ )?(dátà|àkọsílẹ̀|détà)",
      "kò sí (àlàyé|ìsọfúnni|dátà|àkọsílẹ̀)", "dátà (\\w+ )?kò (ní|lè|sọ)"]
    next_turn: [ìbéèrè]
    speaker: [mi, mo, èmi]
    guess: ["mo (rò|lérò)", ó ṣeé ṣe, ó wà ní]

    and: [àti]
    or: [tàbí, àbí]
    rejects_next: ["kì ?í ?ṣe", ju, dípò, yàtọ̀ sí, kò sí ní]
    rejects_last: [kọ́, "kò (súnmọ́|sún mọ́)"]
    beside: [nítòsí, lẹ́gbẹ̀ẹ́]
    asks: [wo, èwo, ibo, níbo, kí ni, kí ló, dárúkọ, ṣé]
    near: ["sún ?mọ́", "kò jìn(n?à)?"]
    far: ["jìn(n?à)?", "kò sún ?mọ́"]
    chosen: ["ni (ó|o)", ló]
    copula: [ni]
    common: [nítòsí, ìtòsí, lẹ́gbẹ̀ẹ́, apá, àwọn, ibi, bóyá, ṣùgbọ́n,
      ṣé, ǹjẹ́, ní, sí, wà, ó, ló, àti, tàbí, láti, láàárín, láàrin, ìlú, agbègbè, àdúgbò, ìpínlẹ̀, ìjọba, ìbílẹ̀,
      ìdáhùn, bẹ́ẹ̀ni, rárá, nínú]
    name_suffix: [èkó, nàìjíríà]

    range: [sí, tàbí]
    between: [láàárín, láàrin]
    number_and: [àti, ó lé]
    and_a_half: [àti ààbọ̀, ààbọ̀]
    about: [bí, bíi, tó, nǹkan bí]
    straight: [tààrà]
    detour: [ọkọ̀, òpópónà]
    distance: [ìjìnnà, jìnnà]
    total: [àpapọ̀, lápapọ̀]
    other_unit_first: [wákàtí, ìṣẹ́jú, ọjọ́, ọdún, oṣù]
    none: ["kò sí(?= \\w)", kankan]
    not_a_count_after: [lára, nínú, náà]
    not_a_count_before: [ìpínlẹ̀, ìjìnnà]

  numbers: {òdo: 0, kan: 1, kan ṣoṣo: 1, ọ̀kan: 1, ẹyọ kan: 1, méjì: 2, èjì: 2, mẹ́ta: 3, ẹ̀ta: 3, mẹ́rin: 4,
    ẹ̀rin: 4, márùn-ún: 5, márùn: 5, márùún: 5, àrún: 5, mẹ́fà: 6, ẹ̀fà: 6, méje: 7, èje: 7, mẹ́jọ: 8, ẹ̀jọ: 8,
    mẹ́sàn-án: 9, mẹ́sàn: 9, mẹ́sàán: 9, ẹ̀sán: 9, mẹ́wàá: 10, mẹ́wà: 10, ẹ̀wá: 10, mọ́kànlá: 11, ọ̀kànlá: 11,
    méjìlá: 12, èjìlá: 12, mẹ́tàlá: 13, ẹ̀tàlá: 13, mẹ́rìnlá: 14, ẹ̀rìnlá: 14, mẹ́ẹ̀ẹ́dógún: 15, mẹ́ẹ̀dógún: 15,
    ẹ̀ẹ́dógún: 15, mẹ́ẹ̀ẹ́dọ́gbọ̀n: 25, mẹ́ẹ̀dọ́gbọ̀n: 25, ogún: 20, ọgbọ̀n: 30, ogójì: 40, àádọ́ta: 50,
    ọgọ́ta: 60, àádọ́rin: 70, ọgọ́rin: 80, àádọ́rùn-ún: 90, àádọ́rùn: 90, àádọ́fà: 110, ọgọ́fà: 120,
    àádóje: 130, ogóje: 140, àádọ́jọ: 150, ọgọ́jọ: 160, àádọ́sàn-án: 170, ọgọ́sàn-án: 180, igba: 200,
    ọ̀ọ́dúnrún: 300, irinwó: 400, ìdajì: 0.5}
  scales: {ọgọ́rùn-ún: 100, ọgọ́rùn: 100, ọgọ́rùún: 100, ẹgbẹ̀rún: 1000}
  # The multiplier follows its scale: ẹgbẹ̀rún méjì is 2,000.
  scale_first: true
  # A small number, a link and a multiple of ten make one word: mẹ́rìn-lél-ọ́gbọ̀n is 4 over 30.
  compounds:
    small: {mọ́kàn: 1, ọ̀kàn: 1, méjì: 2, èjì: 2, mẹ́tà: 3, ẹ̀tà: 3, mẹ́rìn: 4, ẹ̀rìn: 4, márùn: 5, márùn-ún: 5, àrùn: 5}
    links: {lél: 1, lélá: 1, lé ní: 1, dínl: -1, dínlá: -1, dín ní: -1}
  doubtful_numbers: [kan, ọ̀kan, òdo, ogún, ọgbọ̀n, igba, èjì, ẹ̀ta, ẹ̀rin, àrún, ẹ̀fà, èje, ẹ̀jọ, ẹ̀sán, ẹ̀wá]
  unit_only_numbers: [ìdajì]

  units: {kìlómítà: 1, mítà: 0.001, máìlì: 1.609344, ibùsọ̀: 1.609344}
  # The number may follow its unit: kìlómítà méjì.
  unit_first: true

  directions: {àríwá: 0, ìlà oòrùn: 90, ìlà òrùn: 90, gúúsù: 180, gúsù: 180, ìwọ̀ oòrùn: 270, ìwọ̀ òrùn: 270}

  ordinals: {àkọ́kọ́: 1, kìíní: 1, kejì: 2, èkejì: 2, kẹta: 3, ẹ̀kẹta: 3, kẹrin: 4, ẹ̀kẹrin: 4}
  same_words: {àti: and, èkó: lagos, àgbádárìgì: badagry}
  kinds: {market: [ọjà], hospital: [ilé ìwòsàn], clinic: [ilé ìwòsàn], school: [ilé ìwé, ilé ẹ̀kọ́],
    police station: [àgọ́ ọlọ́pàá], filling station: [ilé epo], church: [ṣọ́ọ̀ṣì], mosque: [mọ́ṣáláṣí],
    bank: [báńkì, ilé ìfowópamọ́], hotel: [ilé ìtura, hòtẹ́ẹ̀lì], restaurant: [ilé oúnjẹ],
    post office: [ilé ìfìwéránṣẹ́], bus stop: [ibùdókọ̀], bridge: [afárá]}
