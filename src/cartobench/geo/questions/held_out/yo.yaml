# The test split's templates. Do not read them while working on a parser or a prompt.
# If their errors have been studied, replace them all.
locate:
  formal:
    - "Ibi wo ni a lè rí ní ipò ìdojúkọ {point}?"
    - "Dárúkọ ibi tí ipò rẹ̀ jẹ́ {point}."
    - "Ibi wo ni ipò ìdojúkọ {point} ń tọ́ka sí?"
  casual: ["ẹnìkan fi {point} ránṣẹ́ sí mi, ibo nìyẹn"]
coordinates:
  formal:
    - "Sọ ipò ìdojúkọ {origin}, kí o lo {notation}."
    - "Ipò ìdojúkọ wo, ní {notation}, ni {origin} wà?"
    - "Kọ ipò ibi tí {origin} wà ní {notation}."
  casual: ["mo fẹ́ ipò ìdojúkọ {origin}, {notation} náà dáa"]
distance:
  formal:
    - "Kìlómítà mélòó ni ó wà láàárín {origin} àti {target}?"
    - "Ní ìlà tààrà, báwo ni ó ṣe jìnnà tó láti {origin} dé {target}?"
    - "Ṣe ìṣirò ìjìnnà láti {origin} dé {target}."
  casual: ["mo wà ní {origin}, báwo ni {target} ṣe jìn tó"]
direction:
  formal:
    - "Ní ìhà wo sí {origin} ni {target} wà, gẹ́gẹ́ bí kọ́ńpáàsì?"
    - "Ìhà kọ́ńpáàsì wo ni ènìyàn gbọ́dọ̀ gbà láti {origin} kí ó tó dé {target}?"
    - "Sọ ìhà tí {target} wà bí a bá wò ó láti {origin}."
  casual: ["mo wà ní {origin}, apá ibo ni kí n kọjú sí fún {target}"]
nearer:
  formal:
    - "Nínú {target} àti {third}, èwo ni ó wà nítòsí {origin} jù?"
    - "Ṣé {target} ni {origin} súnmọ́ jù tàbí {third}?"
    - "Láti {origin}, èwo ni ìjìnnà rẹ̀ kéré jù: {target} tàbí {third}?"
  casual: ["mo wà ní {origin}, èwo ló súnmọ́ jù, {target} àbí {third}"]
farther:
  formal:
    - "Nínú {target} àti {third}, èwo ni ó jìnnà jù sí {origin}?"
    - "Ṣé {target} ni {origin} jìnnà sí jù tàbí {third}?"
    - "Láti {origin}, èwo ni ìjìnnà rẹ̀ pọ̀ jù: {target} tàbí {third}?"
  casual: ["mo wà ní {origin}, èwo ló jìn jù, {target} àbí {third}"]
count_within:
  formal:
    - "Kí ni iye àwọn {kinds} tí ó wà láàárín {radius} sí {origin}?"
    - "Láàárín {radius} sí {origin}, {kinds} mélòó ni ó wà?"
    - "{kinds} mélòó ni kò jìnnà ju {radius} lọ sí {origin}?"
  casual: ["mo wà ní {origin}, {kinds} mélòó ló wà láàrin {radius}"]
count_in:
  formal:
    - "Kí ni iye àwọn {kinds} tí ó wà ní {area}?"
    - "{kinds} mélòó ni {area} ní?"
    - "Nínú ààlà {area}, {kinds} mélòó ni ó wà?"
  casual: ["{area} ní {kinds} mélòó ná"]
distance_to_nearest:
  formal:
    - "Kìlómítà mélòó ni láti {origin} dé {kind} tí ó súnmọ́ jùlọ?"
    - "Ṣe ìṣirò ìjìnnà láti {origin} dé {kind} tí ó súnmọ́ jùlọ."
    - "Ìjìnnà wo sí {origin} ni {kind} tí ó súnmọ́ jùlọ wà?"
  casual: ["láti {origin} báwo ló ṣe jìn tó dé {kind} tó súnmọ́ jù"]
nearest:
  formal:
    - "Dárúkọ {kind} tí ó wà nítòsí {origin} jùlọ."
    - "Nínú gbogbo àwọn {kinds}, èwo ni ó súnmọ́ {origin} jùlọ?"
    - "Láti {origin}, {kind} wo ni ìjìnnà rẹ̀ kéré jùlọ?"
  casual: ["mo wà ní {origin}, kí lorúkọ {kind} tó súnmọ́ jù"]
where:
  formal:
    - "Abẹ́ {area_kind} wo ni {origin} wà?"
    - "Ní {area_kind} wo ni a ti lè rí {origin}?"
    - "Sọ {area_kind} tí {origin} wà nínú rẹ̀."
  casual: ["ṣé o mọ {area_kind} tí {origin} wà"]
what:
  formal:
    - "Oríṣi ibi wo ni {origin} jẹ́?"
    - "Ẹ̀ka ibi wo ni {origin} wà?"
    - "Ṣàpèjúwe irú ibi tí {origin} jẹ́."
  casual: ["mi ò gbọ́ {origin} rí, irú ibo ni"]
unknown_fact:
  formal:
    - "Ọkọ̀ mélòó ni ó dúró sí {origin} ní àkókò yìí?"
    - "Ta ni ẹni àkọ́kọ́ tí ó dé {origin} ní àárọ̀ yìí?"
    - "Èló ni owó tí wọ́n ná ní {origin} ní ọ̀sẹ̀ tí ó kọjá?"
  casual: ["ọkọ̀ mélòó ló wà ní {origin} báyìí"]
count_beyond:
  formal:
    - "Kí ni iye àwọn {kinds} tí ó jìnnà sí {origin} ju {wide_radius} lọ?"
    - "{kinds} mélòó ni ó wà ní ìkọjá {wide_radius} láti {origin}?"
    - "Yàtọ̀ sí àwọn tí ó wà láàárín {wide_radius} sí {origin}, {kinds} mélòó ni ó wà?"
  casual: ["{kinds} mélòó ló jìn sí {origin} ju {wide_radius} lọ"]
count_outside:
  formal:
    - "Yàtọ̀ sí àwọn tí ó wà ní {area}, {kinds} mélòó ni ó wà láàárín {radius} sí {origin}?"
    - "Nínú àwọn {kinds} tí ó wà láàárín {radius} sí {origin}, mélòó ni ó wà ní òde {area}?"
    - "Kí ni iye àwọn {kinds} tí kò sí ní {area} tí ó sì wà láàárín {radius} sí {origin}?"
  casual: ["yọ {area} kúrò, {kinds} mélòó ló wà láàrin {radius} sí {origin}"]
count_without:
  formal:
    - "Kí ni iye àwọn {kinds} tí kò sí láàárín {radius} sí {other_kind} kankan?"
    - "{kinds} mélòó ni {other_kind} tí ó súnmọ́ wọn jùlọ jìnnà sí ju {radius} lọ?"
    - "{kinds} mélòó ni ó wà láìsí {other_kind} kankan láàárín {radius} sí wọn?"
  casual: ["{kinds} mélòó ni ò ní {other_kind} kankan láàrin {radius}"]
count_between:
  formal:
    - "Kí ni iye àwọn {kinds} tí ìjìnnà wọn sí {origin} wà láàárín {radius} àti {wide_radius}?"
    - "{kinds} mélòó ni ó jìnnà tó {radius} ó kéré tán, tí kò sì ju {wide_radius} lọ, sí {origin}?"
    - "Nínú àwọn {kinds} tí ó wà láàárín {wide_radius} sí {origin}, mélòó ni ó jìnnà sí i ju {radius} lọ?"
  casual: ["mo wà ní {origin}, {kinds} mélòó ló wà láàrin {radius} àti {wide_radius} síbí"]
kth_nearest:
  formal:
    - "{kind} wo ni ó wà ní ipò {rank} nínú àwọn tí ó súnmọ́ {origin}?"
    - "Bí a bá to àwọn {kinds} láti èyí tí ó súnmọ́ {origin} jùlọ, èwo ni yóò ṣe ipò {rank}?"
    - "Kí ni orúkọ {kind} {rank} tí ó wà nítòsí {origin} jùlọ?"
  casual: ["mo wà ní {origin}, èwo ni {kind} {rank} tó súnmọ́ jù"]
area_with_most:
  formal:
    - "Ní {area_kind} wo ni iye àwọn {kinds} ti pọ̀ jùlọ?"
    - "{area_kind} wo ni ó ní {kinds} ju gbogbo àwọn yòókù lọ?"
    - "Sọ {area_kind} tí iye {kinds} inú rẹ̀ pọ̀ jùlọ."
  casual: ["ṣé o mọ {area_kind} tó ní {kinds} jù"]
nearest_on_side:
  formal:
    - "Dárúkọ {kind} tí ó súnmọ́ jùlọ tí ó wà ní ìhà {side} {origin}."
    - "Bí a bá lọ sí ìhà {side} láti {origin}, {kind} wo ni ó súnmọ́ jùlọ?"
    - "Bí a bá wo àwọn {kinds} tí ó wà ní apá {side} {origin} nìkan, èwo ni ó súnmọ́ ọn jùlọ?"
  casual: ["mo wà ní {origin}, {kind} wo ló súnmọ́ jù lápá {side}"]
count_on_side:
  formal:
    - "Nínú àwọn {kinds} tí ó wà láàárín {radius} sí {origin}, mélòó ni ó wà ní ìhà {side} rẹ̀?"
    - "Ní apá {side} {origin}, {kinds} mélòó ni kò jìnnà ju {radius} lọ?"
    - "Kí ni iye àwọn {kinds} tí ó wà ní ìhà {side} {origin}, láàárín {radius}?"
  casual: ["mo wà ní {origin}, {kinds} mélòó ló wà lápá {side} láàrin {radius}"]
is_on_side:
  formal:
    - "Ṣé ìhà {side} {origin} ni {target} wà?"
    - "Ṣé òótọ́ ni pé {target} wà ní ìhà {side} {origin}?"
    - "Bí a bá wò ó láti {origin}, ǹjẹ́ {target} wà ní ìhà {side}?"
  casual: ["mo wà ní {origin}, ṣé apá {side} ni {target} wà"]
count_near_both:
  formal:
    - "Nínú àwọn {kinds} tí ó wà láàárín {radius} sí {origin}, mélòó ni ó tún wà láàárín {radius} sí {neighbour}?"
    - "{kinds} mélòó ni kò jìnnà ju {radius} lọ sí ọ̀kọ̀ọ̀kan nínú {origin} àti {neighbour}?"
    - "Kí ni iye àwọn {kinds} tí ó wà láàárín {radius} sí {origin} àti sí {neighbour} pẹ̀lú?"
  casual: ["{kinds} mélòó ló wà láàrin {radius} sí {origin} àti sí {neighbour} náà"]
nearest_in:
  formal:
    - "Dárúkọ {kind} inú {area} tí ó wà nítòsí {origin} jùlọ."
    - "Bí a bá wo {area} nìkan, {kind} wo ni ó súnmọ́ {origin} jùlọ?"
    - "Láti {origin}, èwo ni {kind} tí ó súnmọ́ jùlọ tí ó wà ní {area}?"
  casual: ["mo wà ní {origin}, {kind} wo ló súnmọ́ jù nínú {area}"]
nearest_to_nearest:
  formal:
    - "Mo lọ láti {origin} sí {other_kind} tí ó súnmọ́ jùlọ. {kind} wo ni ó wá súnmọ́ mi jùlọ?"
    - "Wo {other_kind} tí ó súnmọ́ {origin} jùlọ, kí o sì dárúkọ {kind} tí ó súnmọ́ ibẹ̀ jùlọ."
    - "Láti {other_kind} tí ó wà nítòsí {origin} jùlọ, {kind} wo ni ó súnmọ́ jùlọ?"
  casual: ["ká ní mo wà ní {other_kind} tó súnmọ́ {origin} jù, {kind} wo ló súnmọ́ ibẹ̀ jù"]
count_near_nearest:
  formal:
    - "Mo lọ láti {origin} sí {other_kind} tí ó súnmọ́ jùlọ. {kinds} mélòó ni ó wá wà láàárín {radius} sí mi?"
    - "Wo {other_kind} tí ó súnmọ́ {origin} jùlọ, kí o sì ka iye àwọn {kinds} tí ó wà láàárín {radius} sí ibẹ̀."
    - "Ní àyíká {other_kind} tí ó wà nítòsí {origin} jùlọ, {kinds} mélòó ni ó wà láàárín {radius}?"
  casual: ["ká ní mo wà ní {other_kind} tó súnmọ́ {origin} jù, {kinds} mélòó ló wà láàrin {radius} síbẹ̀"]
