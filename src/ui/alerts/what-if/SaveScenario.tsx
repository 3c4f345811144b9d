import { useState, type ReactNode } from 'react';
import { runCommand } from '../../client/changes';
import { Button } from '../../kit/Button';
import { TextField } from '../../kit/Fields';
import styles from './WhatIfPanel.module.css';

export function SaveScenario(props: { subjectId: string; taken: readonly string[] }): ReactNode {
  const { subjectId, taken } = props;
  const [name, setName] = useState('');
  return (
    <form
      className={styles.saveScenario}
      onSubmit={(event) => {
        event.preventDefault();
        // Emptied by state alone, the required field would show as a mistake.
        event.currentTarget.reset();
        setName('');
        void runCommand({ type: 'saveScenario', subjectId, name });
      }}
    >
      <TextField label="Scenario name" required maxLength={80} value={name} onChange={setName} />
      <Button type="submit">{taken.includes(name.trim()) ? 'Replace' : 'Save'}</Button>
    </form>
  );
}
