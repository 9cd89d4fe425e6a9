/* What the tests of searches share: random problems, and comparing with the reference. */
#pragma once

#include "reference.h"
#include "support/scenes.h"

/* Must succeed. @options may be NULL. */
GwResult *search(const char *algorithm, const GwScene *scene, const GwSearchOptions *options);
GwMoment *seek(GwResult *result, gint64 step, gint64 returns, GwMomentFlags flags);

/* With a start at the top left and a goal at the bottom right. */
GwScene *corner_to_corner(int rows, int columns);

/* Any move set, perhaps with thin walls or costs, and with any number of markers anywhere. */
GwScene *random_problem(GRand *random, int most_rows, int most_columns);

GwCell random_cell(GRand *random, const GwGrid *grid);

/* Adds the test @name/ALGORITHM for each row of the table, or each that uses markers. */
void add_for_each_algorithm(const char *name, GTestDataFunc test);
void add_for_each_path_finder(const char *name, GTestDataFunc test);

/* The moment of @result that @reference stands at must equal it. */
void assert_moment(GwResult *result, const Reference *reference, GwMomentFlags flags);

/* Checks @result, and about @n_frames of its moments, against the reference. */
void assert_follows_reference(GwResult *result, gboolean whole_grid, GRand *random, int n_frames);
