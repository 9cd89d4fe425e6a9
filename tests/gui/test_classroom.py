"""Exercises from the keyboard, the lesson's stops, and Present."""

from driver import WindowTest, until

HOMEWORK = "gridwalk 2\nsize 2 3\nexercise distances\ncells\nS#G\n...\nend\n"


class Classroom(WindowTest):
    def test_homework_and_then_a_lesson(self):
        app = self.start(self.write("homework.gridwalk", HOMEWORK))
        app.see("How Far Is Each Cell?", "0 of 4 done")
        self.assertNotIn("4 moves", app.text())
        self.assertFalse(app.enabled("copy-path"))
        app.focus("Gridwalk$")
        app.keys("Down", "1", "Right", "5", "Return")
        app.see("5 is too much: there is a better way, through (2, 1).")
        app.keys("2", "Right", "3", "Up", "4", "Return")
        app.see("Solved! Your score is 3 out of 4.")

        app.act("example", "'lesson'")
        app.see("A queue is a line", "1 / 12")
        app.keys("Page_Down", "Page_Down")
        app.see("(1, 2) came first", "Step 2")
        app.act("present")
        app.keys("Right")
        app.see("4 / 12", "Step 3")
        app.drag(app.point(app.find("Grid", "image")))
        app.keys("Right")
        app.see("Which Cell Is Next?")
        self.assertEqual(until(lambda: app.windows("^Lesson"), "an unchanged lesson"), [app.window])
