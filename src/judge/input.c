#include "judge/cases.h"
#include "judge/shrink.h"

struct GwInput {
  const GwProblem *problem;
  GwScene *scene;
};

static GwInput *
input_new(const GwProblem *problem, GwScene *scene)
{
  GwInput input = {problem, scene};

  return scene ? g_atomic_rc_box_dup(sizeof input, &input) : NULL;
}

GwInput *
gw_input_read(const GwProblem *problem, GBytes *text, const char *name, GError **error)
{
  return input_new(problem, gw_problem_read(problem, text, name, error));
}

GwInput *
gw_input_new_for_scene(const GwProblem *problem, const GwScene *scene, GError **error)
{
  return gw_rules_check(problem->rules, scene, error) ? input_new(problem, gw_scene_copy(scene))
                                                      : NULL;
}

GwInput *
gw_input_ref(const GwInput *input)
{
  return g_atomic_rc_box_acquire((GwInput *)input);
}

static void
input_clear(gpointer input)
{
  gw_scene_free(((GwInput *)input)->scene);
}

void
gw_input_unref(GwInput *input)
{
  if (input)
    g_atomic_rc_box_release_full(input, input_clear);
}

const GwProblem *
gw_input_get_problem(const GwInput *input)
{
  return input->problem;
}

GwInputSize
gw_input_get_size(const GwInput *input)
{
  const GwScene *scene = input->scene;

  return (GwInputSize){scene->grid->rows, scene->grid->columns, gw_grid_area(scene->grid),
                       scene->starts->len + scene->goals->len};
}

guint
gw_input_count_cases(const GwInput *input)
{
  return 1;
}

GwInput *
gw_input_pick_case(const GwInput *input, guint index)
{
  return gw_input_ref(input);
}

GwScene *
gw_input_make_scene(const GwInput *input, guint index, GError **error)
{
  return gw_scene_copy(input->scene);
}

char *
gw_input_write(const GwInput *input)
{
  return gw_problem_write(input->problem, input->scene, NULL);
}

char *
gw_input_answer(const GwInput *input, GCancellable *cancellable, GError **error)
{
  return gw_problem_answer(input->problem, input->scene, cancellable, error);
}

GwComparison *
gw_input_compare(const GwInput *input, GBytes *output, GCancellable *cancellable, GError **error)
{
  return gw_compare(input->problem, input->scene, output, cancellable, error);
}

GwInput *
gw_input_generate(const GwProblem *problem, int index, int total, GwDice *dice, GError **error)
{
  return input_new(problem, gw_case_make(problem->rules, index, total, dice, error));
}

GwInput *
gw_input_generate_small(const GwProblem *problem, int side, GwDice *dice, GError **error)
{
  return input_new(problem, gw_case_make_small(problem->rules, dice, error));
}

gboolean
gw_input_is_small(const GwInput *input)
{
  return gw_shrink_is_thorough(input->scene);
}

typedef struct {
  const GwProblem *problem;
  GwInputTrial trial;
  gpointer user_data;
} Shrinking;

static GwTrial
try_scene(const GwScene *scene, gpointer data)
{
  const Shrinking *shrinking = data;
  g_autoptr(GwInput) input = input_new(shrinking->problem, gw_scene_copy(scene));

  return shrinking->trial(input, shrinking->user_data);
}

void
gw_input_shrink(const GwInput *failing, GwInputTrial trial, gpointer user_data)
{
  gw_shrink(failing->problem->rules, failing->scene, try_scene,
            &(Shrinking){failing->problem, trial, user_data});
}
