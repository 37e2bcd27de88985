import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    """The tables stay as they are, under their names: only the models change app."""

    dependencies = [("runs", "0001_initial"), ("operations", "0002_hand_models_to_runs")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Retry",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("revision", models.PositiveIntegerField()),
                        (
                            "run",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="+",
                                to="runs.run",
                            ),
                        ),
                    ],
                    options={
                        "db_table": "operations_retry",
                        "default_permissions": (),
                    },
                ),
                migrations.CreateModel(
                    name="Tally",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("metric", models.CharField(max_length=20)),
                        ("label", models.CharField(max_length=100)),
                        ("part", models.CharField(blank=True, max_length=10)),
                        ("value", models.FloatField()),
                    ],
                    options={
                        "db_table": "operations_tally",
                        "default_permissions": (),
                        "constraints": [
                            models.UniqueConstraint(
                                fields=("metric", "label", "part"), name="one_row_per_tally"
                            )
                        ],
                    },
                ),
            ]
        )
    ]
