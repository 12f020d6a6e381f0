-- The geodesic on WGS 84 by Vincenty's inverse formula: {kilometres, initial bearing}.
-- It is within a millimetre of SQLite's, except between points that are nearly antipodal.
CREATE FUNCTION geodesic(lat1 float8, lon1 float8, lat2 float8, lon2 float8) RETURNS float8[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
  f CONSTANT float8 := 1 / 298.257223563::float8;
  minor_km CONSTANT float8 := 6378.137 * (1 - f);
  u1 float8 := atan((1 - f) * tan(radians(lat1)));
  u2 float8 := atan((1 - f) * tan(radians(lat2)));
  span float8 := radians(lon2 - lon1);
  lambda float8 := span;
  previous float8; east float8; north float8; sigma float8; sin_sigma float8; cos_sigma float8;
  sin_alpha float8; cos2_alpha float8; mid float8; a float8; b float8; c float8; u float8;
BEGIN
  IF abs(lat1) > 90 OR abs(lat2) > 90 THEN RETURN NULL; END IF;
  FOR step IN 1..100 LOOP
    east := cos(u2) * sin(lambda);
    north := cos(u1) * sin(u2) - sin(u1) * cos(u2) * cos(lambda);
    sin_sigma := sqrt(east * east + north * north);
    IF sin_sigma = 0 THEN RETURN ARRAY[0, 180]; END IF;
    cos_sigma := sin(u1) * sin(u2) + cos(u1) * cos(u2) * cos(lambda);
    sigma := atan2(sin_sigma, cos_sigma);
    sin_alpha := cos(u1) * east / sin_sigma;
    cos2_alpha := 1 - sin_alpha * sin_alpha;
    mid := CASE WHEN cos2_alpha <= 0 THEN 0 ELSE cos_sigma - 2 * sin(u1) * sin(u2) / cos2_alpha END;
    c := f / 16 * cos2_alpha * (4 + f * (4 - 3 * cos2_alpha));
    previous := lambda;
    lambda := span + (1 - c) * f * sin_alpha
      * (sigma + c * sin_sigma * (mid + c * cos_sigma * (2 * mid * mid - 1)));
    EXIT WHEN abs(lambda - previous) < 1e-14;
  END LOOP;
  u := cos2_alpha * (1 / ((1 - f) * (1 - f)) - 1);
  a := 1 + u / 16384 * (4096 + u * (-768 + u * (320 - 175 * u)));
  b := u / 1024 * (256 + u * (-128 + u * (74 - 47 * u)));
  sigma := sigma - b * sin_sigma * (mid + b / 4 * (cos_sigma * (2 * mid * mid - 1)
    - b / 6 * mid * (4 * sin_sigma * sin_sigma - 3) * (4 * mid * mid - 3)));
  RETURN ARRAY[minor_km * a * sigma, degrees(atan2(east, north)) + CASE WHEN east < 0 THEN 360 ELSE 0 END];
END $$;

CREATE FUNCTION distance_km(float8, float8, float8, float8) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE AS 'SELECT round((geodesic($1, $2, $3, $4))[1] * 1e6) / 1e6';

CREATE FUNCTION bearing_deg(float8, float8, float8, float8) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE AS 'SELECT round((geodesic($1, $2, $3, $4))[2] * 1e6) / 1e6';

-- As in SQLite, LIKE ignores case and any number can be rounded. Models rely on both.
CREATE OPERATOR ~~ (FUNCTION = texticlike, LEFTARG = text, RIGHTARG = text);
CREATE OPERATOR !~~ (FUNCTION = texticnlike, LEFTARG = text, RIGHTARG = text);
CREATE FUNCTION round(float8, integer) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE AS 'SELECT round($1::numeric, $2)::float8';
