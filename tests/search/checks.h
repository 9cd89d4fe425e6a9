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

/* A scene like random_problem()'s, on which @algorithm agrees to run. */
GwScene *random_problem_for(const GwAlgorithm *algorithm, GRand *random, int most_side);

/* Adds the test @name/ALGORITHM for each row of the table, each that uses markers, or each that
 * has a tuned kernel on a board. */
void add_for_each_algorithm(const char *name, GTestDataFunc test);
void add_for_each_path_finder(const char *name, GTestDataFunc test);
void add_for_each_tuned(const char *name, GTestDataFunc test);

/* The moment of @result that @reference stands at must equal it. */
void assert_moment(GwResult *result, const Reference *reference, GwMomentFlags flags);

/* Checks @result, and about @n_frames of its moments, against the reference. */
void assert_follows_reference(GwResult *result, gboolean whole_grid, GRand *random, int n_frames);
