# The test split's templates. Do not read them while working on a parser or a prompt.
# If their errors have been studied, replace them all.
locate:
  formal:
    - "Which place is found at the coordinates {point}?"
    - "Identify the place whose position is {point}."
    - "To which place do the coordinates {point} point?"
  casual: ["someone sent me {point}, what place is that"]
coordinates:
  formal:
    - "State the coordinates of {origin}, using {notation}."
    - "At which coordinates, in {notation}, does {origin} lie?"
    - "Write the location of {origin} in {notation}."
  casual: ["i need the coordinates of {origin}, {notation} is fine"]
distance:
  formal:
    - "How many kilometres separate {origin} from {target}?"
    - "In a straight line, how far is it from {origin} to {target}?"
    - "Calculate the distance from {origin} to {target}."
  casual: ["im at {origin}, how far away is {target}"]
direction:
  formal:
    - "On which side of {origin} does {target} lie, by the compass?"
    - "In which compass direction must one travel from {origin} to reach {target}?"
    - "State the direction of {target} as seen from {origin}."
  casual: ["im at {origin}, what direction do i head for {target}"]
nearer:
  formal:
    - "Of {target} and {third}, which lies closer to {origin}?"
    - "Is {origin} closer to {target} or to {third}?"
    - "From {origin}, which is the shorter distance away: {target} or {third}?"
  casual: ["im at {origin}, whats nearer, {target} or {third}"]
farther:
  formal:
    - "Of {target} and {third}, which lies farther from {origin}?"
    - "Is {origin} farther from {target} or from {third}?"
    - "From {origin}, which is the greater distance away: {target} or {third}?"
  casual: ["im at {origin}, whats further, {target} or {third}"]
count_within:
  formal:
    - "What is the number of {kinds} within {radius} of {origin}?"
    - "Within {radius} of {origin}, how many {kinds} are there?"
    - "How many {kinds} lie no more than {radius} from {origin}?"
  casual: ["im at {origin}, how many {kinds} are there within {radius}"]
count_in:
  formal:
    - "What is the number of {kinds} in {area}?"
    - "How many {kinds} does {area} have?"
    - "Within the boundary of {area}, how many {kinds} are there?"
  casual: ["{area} has got how many {kinds}"]
distance_to_nearest:
  formal:
    - "How many kilometres is it from {origin} to the closest {kind}?"
    - "Calculate the distance from {origin} to the nearest {kind}."
    - "At what distance from {origin} does the closest {kind} lie?"
  casual: ["from {origin} how far to the nearest {kind}"]
nearest:
  formal:
    - "Name the {kind} that lies closest to {origin}."
    - "Of all the {kinds}, which is closest to {origin}?"
    - "From {origin}, which {kind} is the shortest distance away?"
  casual: ["im at {origin}, whats the nearest {kind} called"]
where:
  formal:
    - "To which {area_kind} does {origin} belong?"
    - "In which {area_kind} can {origin} be found?"
    - "State the {area_kind} that contains {origin}."
  casual: ["any idea what {area_kind} {origin} falls under"]
what:
  formal:
    - "What type of place is {origin}?"
    - "To which category of place does {origin} belong?"
    - "Describe what kind of place {origin} is."
  casual: ["never heard of {origin}, what kind of place is it"]
unknown_fact:
  formal:
    - "How many cars are parked at {origin} at this moment?"
    - "Who was the first person to arrive at {origin} this morning?"
    - "How much money was spent at {origin} last week?"
  casual: ["how many cars are at {origin} right now"]
count_beyond:
  formal:
    - "What is the number of {kinds} farther than {wide_radius} from {origin}?"
    - "How many {kinds} lie beyond {wide_radius} from {origin}?"
    - "Excluding those within {wide_radius} of {origin}, how many {kinds} are there?"
  casual: ["how many {kinds} are further than {wide_radius} away from {origin}"]
count_outside:
  formal:
    - "Excluding those in {area}, how many {kinds} lie within {radius} of {origin}?"
    - "Of the {kinds} within {radius} of {origin}, how many are outside {area}?"
    - "What is the number of {kinds} that are not in {area} and are within {radius} of {origin}?"
  casual: ["leave out {area}, how many {kinds} are within {radius} of {origin}"]
count_without:
  formal:
    - "What is the number of {kinds} that are not within {radius} of any {other_kind}?"
    - "For how many {kinds} is the nearest {other_kind} more than {radius} away?"
    - "How many {kinds} are without any {other_kind} within {radius} of them?"
  casual: ["how many {kinds} dont have any {other_kind} within {radius}"]
count_between:
  formal:
    - "What is the number of {kinds} whose distance from {origin} is between {radius} and {wide_radius}?"
    - "How many {kinds} lie at least {radius} and at most {wide_radius} from {origin}?"
    - "Of the {kinds} within {wide_radius} of {origin}, how many are farther than {radius} from it?"
  casual: ["im at {origin}, how many {kinds} are between {radius} and {wide_radius} away"]
kth_nearest:
  formal:
    - "Which {kind} is the {rank} closest to {origin}?"
    - "If the {kinds} are ordered from the nearest to {origin}, which comes {rank}?"
    - "What is the name of the {rank} closest {kind} to {origin}?"
  casual: ["im at {origin}, whats the {rank} nearest {kind}"]
area_with_most:
  formal:
    - "In which {area_kind} is the number of {kinds} greatest?"
    - "Which {area_kind} has more {kinds} than any other?"
    - "State the {area_kind} that contains the largest number of {kinds}."
  casual: ["any idea which {area_kind} has got the most {kinds}"]
nearest_on_side:
  formal:
    - "Name the closest {kind} that lies {side} of {origin}."
    - "Going {side} from {origin}, which {kind} is the nearest?"
    - "Considering only the {kinds} to the {side} of {origin}, which is closest to it?"
  casual: ["im at {origin}, whats the nearest {kind} to the {side}"]
count_on_side:
  formal:
    - "Of the {kinds} within {radius} of {origin}, how many lie to its {side}?"
    - "To the {side} of {origin}, how many {kinds} are no more than {radius} away?"
    - "What is the number of {kinds} that lie {side} of {origin}, within {radius}?"
  casual: ["im at {origin}, how many {kinds} to the {side} within {radius}"]
is_on_side:
  formal:
    - "Is {target} situated to the {side} of {origin}?"
    - "Is it true that {target} lies {side} of {origin}?"
    - "As seen from {origin}, does {target} lie to the {side}?"
  casual: ["im at {origin}, is {target} to the {side}"]
count_near_both:
  formal:
    - "Of the {kinds} within {radius} of {origin}, how many are also within {radius} of {neighbour}?"
    - "How many {kinds} lie no more than {radius} from each of {origin} and {neighbour}?"
    - "What is the number of {kinds} within {radius} of {origin} as well as of {neighbour}?"
  casual: ["how many {kinds} are within {radius} of {origin} and of {neighbour} too"]
nearest_in:
  formal:
    - "Name the {kind} inside {area} that lies closest to {origin}."
    - "Considering only {area}, which {kind} is closest to {origin}?"
    - "From {origin}, which is the nearest {kind} that lies in {area}?"
  casual: ["im at {origin}, whats the nearest {kind} inside {area}"]
nearest_to_nearest:
  formal:
    - "I go from {origin} to the closest {other_kind}. Which {kind} is then closest to me?"
    - "Consider the {other_kind} closest to {origin}, and name the {kind} closest to that place."
    - "From the {other_kind} that lies closest to {origin}, which {kind} is the nearest?"
  casual: ["say im at the {other_kind} nearest {origin}, whats the nearest {kind} from there"]
count_near_nearest:
  formal:
    - "I go from {origin} to the closest {other_kind}. How many {kinds} are then within {radius} of me?"
    - "Consider the {other_kind} closest to {origin}, and count the {kinds} within {radius} of that place."
    - "Around the {other_kind} that lies closest to {origin}, how many {kinds} are within {radius}?"
  casual: ["say im at the {other_kind} nearest {origin}, how many {kinds} within {radius} from there"]
