/* Readings that look wrong say so, and the other reading that they offer is the right one. */
#include "formats/helpers.h"

typedef struct {
  const char *name, *input;
  const char *doubt;         /* a pattern; NULL if there is to be none */
  const char *flags, *other; /* the advice, and the scene that it gives */
} Doubted;

static const Doubted cases[] = {
    {"zero-is-wall", "00000\n02110\n00010\n03110\n00000\n", "The border is all floor*", "--wall 0",
     "#####/#S..#/###.#/#G..#/#####"},
    {"zero-is-wall-with-openings", "01000\n01110\n00010\n01110\n01000\n", "The border is all*",
     "--wall 0", "#S###/#...#/###.#/#...#/#G###"},
    {"one-leads-through", "1000\n1101\n0100\n1111\n", "The walls lead from corner*", "--wall 0",
     "S###/..#./#.##/...G"},
    {"white-squares", "⬜⬜⬜⬜⬜\n⬜⬛⬛⬛⬜\n⬜⬜⬜⬛⬜\n⬜⬛⬛⬛⬜\n⬜⬜⬜⬜⬜\n", "The border is all floor*", "--swap",
     "#####/#S..#/###.#/#..G#/#####"},
    {"white-pixels", "P1 5 5 00000 01110 00010 01110 00000", "The border is all floor*", "--swap",
     "#####/#S..#/###.#/#..G#/#####"},
    {"round-the-outside", ".......\n.#.###.\n.#...#.\n.###.#.\n.#...#.\n.#.###.\n.......\n",
     "*outside the maze*"},
    {"ground-layer", "<map width='3' height='1'><layer><data>5,5,6</data></layer></map>",
     "Every tile*5*", "--floor 5 --others wall", "SG#"},
    {"picture-of-ros", "P2 3 1 255 254 205 254", "*ROS*", "--threshold 250", "S#G"},
    {"plain-maze", "11111\n12001\n11101\n13001\n11111\n"},
    {"open-field", "00000\n01000\n00010\n01000\n00000\n"},
    {"lake", "00000\n01110\n01110\n01110\n00000\n"},
    {"hashes-are-walls", ".....\n.###.\n...#.\n.###.\n.....\n"},
    {"maze-in-a-margin", "0000000\n0111110\n0120010\n0111010\n0130010\n0111110\n0000000\n"},
};

static void
test_case(gconstpointer data)
{
  const Doubted *test = data;
  g_autoptr(GwReading) reading = must_read(test->input);
  const GwDoubt *doubt = reading->doubt;

  if (!test->doubt) {
    g_assert_null(doubt);
    return;
  }
  g_assert_nonnull(doubt);
  assert_pattern(doubt->text, test->doubt);
  g_assert_cmpstr(doubt->flags, ==, test->flags);
  if (!test->flags)
    return;

  g_autoptr(GwReadOptions) advised = options_from(test->flags);
  const GwReadOptions *ways[] = {doubt->options, advised};
  for (guint i = 0; i < G_N_ELEMENTS(ways); i++) {
    g_autoptr(GwReading) other = read_text(test->input, ways[i], NULL);
    assert_art(other->scene, test->other);
    g_assert_null(other->doubt);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/doubt/", cases[i].name, NULL);
    g_test_add_data_func(path, &cases[i], test_case);
  }
  return g_test_run();
}
